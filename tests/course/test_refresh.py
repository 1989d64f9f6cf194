import subprocess
import sys

from aisearch.cli import main
from aisearch.course.notebook import read, save
from aisearch.course.refresh import written_by_hand

SLIDER = """\
from ipywidgets import interact

@interact(n=(1, 5))
def square(n=3):
    print(n * n)"""
PROGRESS = """\
import aisearch.progress

aisearch.progress.PATIENCE_SECONDS = -1
print("before", flush=True)
with aisearch.progress.Progress("course.running", 2) as progress:
    progress.reach(1)
print("after")"""


def test_a_saved_notebook_is_stable_has_no_widgets_and_passes_plain_nbval(write, tmp_path):
    path = write(tmp_path / "lesson.ipynb", SLIDER, PROGRESS)
    assert main(["refresh", str(tmp_path)]) == 0
    first = path.read_bytes()
    assert main(["refresh", str(path)]) == 0
    assert path.read_bytes() == first
    assert b"model_id" not in first
    slider, progress = read(path).cells
    assert slider.outputs[0].text == "9\n"
    assert [output.text for output in progress.outputs] == ["before\nafter\n"]
    nbval = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", path.name]
    assert subprocess.run(nbval, cwd=tmp_path).returncode == 0


def test_a_failing_notebook_is_named_and_left_alone(write, tmp_path, capsys):
    path = write(tmp_path / "lesson.ipynb", "1", "1 / 0")
    before = path.read_bytes()
    assert main(["refresh", str(path)]) == 1
    assert "code cell 2 failed. ZeroDivisionError" in capsys.readouterr().err
    assert path.read_bytes() == before


def test_an_edit_made_during_the_run_is_kept(write, tmp_path):
    path = write(tmp_path / "lesson.ipynb", "_ = open('lesson.ipynb', 'w').write('edited')")
    assert main(["refresh", str(path)]) == 1
    assert path.read_text() == "edited"


def test_starting_and_accepting_a_translation(write, tmp_path, capsys):
    write(
        tmp_path / "lesson.ipynb",
        "Some words.",
        "import aisearch as ai",
        "ai.wording.say('course.lessons')",
    )
    chinese = tmp_path / "zh" / "lesson.ipynb"
    main(["refresh", str(chinese)])
    assert "Cell 1 is not marked as translated" in capsys.readouterr().out
    notebook = read(chinese)
    assert notebook.cells[2].outputs[0].data["text/plain"] == "'课程'"
    notebook.cells[0].source = "几个词。"
    save(notebook, chinese)
    main(["refresh", "--translated", str(chinese)])
    assert capsys.readouterr().out == f"Saved {chinese}\n"
    assert read(chinese).cells[0].source == "几个词。"


def test_naming_one_version_refreshes_from_the_source(write, tmp_path):
    names = ["homework/source/a.ipynb", "zh/homework/source/a.ipynb"]
    for name in [*names, "homework/a.ipynb", "zh/homework/a.ipynb", ".ipynb_checkpoints/b.ipynb"]:
        write(tmp_path / name, "1")
    expected = [tmp_path / name for name in names]
    assert written_by_hand([tmp_path]) == expected
    assert written_by_hand([tmp_path / "homework/a.ipynb"]) == expected
    assert written_by_hand([tmp_path / "zh/homework/a.ipynb"]) == expected[1:]


def test_bad_paths_are_named(tmp_path, capsys):
    assert main(["refresh", str(tmp_path / "missing.ipynb")]) == 2
    assert "no notebook at" in capsys.readouterr().err
    for content in ("not JSON", "[]", "{}"):
        (tmp_path / "bad.ipynb").write_text(content)
        assert main(["refresh", str(tmp_path)]) == 1
        assert "bad.ipynb cannot be read as a notebook" in capsys.readouterr().err
