"""Re-execute and re-save notebooks, and whatever is made from them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from aisearch.course import folders
from aisearch.course.notebook import executed, read, save
from aisearch.course.translation import carried_over, drift
from aisearch.wording import say


def written_by_hand(paths: Iterable[Path]) -> list[Path]:
    """The notebooks to refresh for these files and folders, each after its English source."""
    notebooks: set[Path] = set()
    for path in paths:
        path = path.resolve()
        found = [
            inner
            for inner in path.rglob("*.ipynb")
            if not any(part.startswith(".") for part in inner.relative_to(path).parts)
        ]
        if path.suffix == ".ipynb" and (path.is_file() or folders.english_of(path)):
            found = [path]
        if not found:
            raise ValueError(say("course.no_notebooks", path=path))
        notebooks.update(map(_source, found))
    notebooks.update(filter(Path.is_file, map(folders.chinese_of, list(notebooks))))
    return sorted(notebooks, key=lambda path: (folders.english_of(path) is not None, path))


def _source(path: Path) -> Path:
    english = folders.english_of(path)
    if english and (instructors := folders.instructors_of(english)):
        return folders.chinese_of(instructors)
    return folders.instructors_of(path) or path


def refresh_notebook(path: Path, *, translated: bool = False) -> Iterator[str]:
    """Refresh a notebook and its students' version, reporting a line at a time.

    A notebook whose code fails is left as it was.
    """
    to_translate: list[str] = []
    if english_path := folders.english_of(path):
        english = read(english_path)
        notebook = carried_over(english, read(path) if path.exists() else None, accept=translated)
        to_translate = drift(english, notebook)
        path.parent.mkdir(parents=True, exist_ok=True)
    else:
        notebook = read(path)
    before = path.read_bytes() if path.exists() else None
    notebook = executed(notebook, path)
    if before is not None and path.read_bytes() != before:
        raise ValueError(say("course.edited_meanwhile", path=path))
    save(notebook, path)
    yield say("course.saved", path=path)
    yield from (f"  {fault}" for fault in to_translate)
    if students_path := folders.students_of(path):
        from aisearch.homework.release import student_version

        save(executed(student_version(notebook), students_path), students_path)
        yield say("course.saved", path=students_path)
