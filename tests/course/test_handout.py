import pytest

from aisearch.cli import main
from aisearch.course.folders import FIRST_PAGE, course_folder, edition
from aisearch.course.handout import RECORD, hand_out


@pytest.mark.parametrize("language", ["en", "zh"])
def test_students_get_one_language_and_no_solutions(language, tmp_path):
    assert main(["lab", str(tmp_path), "--copy-only", "--language", language]) == 0
    original = edition(course_folder(), language) / FIRST_PAGE
    assert (tmp_path / FIRST_PAGE).read_bytes() == original.read_bytes()
    copies = list(tmp_path.rglob("*.ipynb"))
    assert {path.parent for path in copies} == {tmp_path, tmp_path / "homework"}
    assert not any(b"BEGIN SOLUTION" in path.read_bytes() for path in copies)


def test_a_new_release_replaces_only_untouched_copies(write, tmp_path):
    course, mine = tmp_path / "course", tmp_path / "mine"
    for name in ("touched", "untouched", "deleted"):
        write(course / f"{name}.ipynb", "1")
    hand_out(course, mine)
    (mine / "touched.ipynb").write_text("my work")
    (mine / "deleted.ipynb").unlink()
    (mine / "new.ipynb").write_text("my own notebook")
    for name in ("touched", "untouched", "new"):
        write(course / f"{name}.ipynb", "2")
    for _ in range(2):
        assert hand_out(course, mine) == [mine / "new.ipynb", mine / "touched.ipynb"]
    assert (mine / "touched.ipynb").read_text() == "my work"
    assert (mine / "new.ipynb").read_text() == "my own notebook"
    for name in ("untouched.ipynb", "deleted.ipynb"):
        assert (mine / name).read_bytes() == (course / name).read_bytes()


@pytest.mark.parametrize("record", ["", "{", "3"])
def test_a_damaged_record_loses_no_work(write, tmp_path, record):
    course, mine = tmp_path / "course", tmp_path / "mine"
    write(course / "a.ipynb", "1")
    lesson = write(mine / "a.ipynb", "2")
    (mine / RECORD).write_text(record)
    assert hand_out(course, mine) == [lesson]


def test_the_course_itself_is_never_overwritten(write, tmp_path):
    lesson = write(tmp_path / "a.ipynb", "English")
    write(tmp_path / "zh/a.ipynb", "Chinese")
    hand_out(tmp_path, tmp_path)
    assert hand_out(tmp_path / "zh", tmp_path) == [lesson]
