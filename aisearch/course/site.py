"""The whole course as a folder of web pages, in both languages."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from html import escape
from os import cpu_count
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat import NotebookNode
from nbformat.v4 import new_notebook
from pygments.formatters import HtmlFormatter

from aisearch.course import folders
from aisearch.course.notebook import executed, read
from aisearch.course.page import TEMPLATES, outline, page
from aisearch.progress import Progress
from aisearch.wording import LANGUAGES, current_language, say, set_language

STYLE, CONTENTS = "aisearch.css", "index.html"
# Asks steppers to describe themselves in HTML that steps without a kernel.
WITHOUT_KERNEL = {"AISEARCH_STATIC": "1"}


@dataclass
class Entry:
    """A notebook as the contents page lists it."""

    address: str
    title: str
    sections: list[tuple[str, str]]
    is_homework: bool
    notebook: NotebookNode


def build_site(course: Path, site: Path) -> None:
    """Run the lessons and the students' homework, and write them as pages under `site`."""
    editions = {
        language: [path.relative_to(course) for path in found]
        for language in LANGUAGES
        if (found := folders.students_notebooks(folders.edition(course, language)))
    }
    if not editions:
        raise ValueError(say("course.no_notebooks", path=course))
    if not (site / STYLE).exists() and (strangers := sorted(site.rglob("*.html"))):
        raise ValueError(say("course.other_site", path=strangers[0]))
    site.mkdir(parents=True, exist_ok=True)
    notebooks = _run_all(course, [name for names in editions.values() for name in names])
    colours = HtmlFormatter(style="xcode").get_style_defs(".highlight")
    (site / STYLE).write_bytes(colours.encode() + b"\n" + (TEMPLATES / STYLE).read_bytes())
    language_before = current_language()
    try:
        for language, names in editions.items():
            set_language(language)
            _write_edition(site, names, notebooks)
    finally:
        set_language(language_before)


def _run_all(course: Path, names: list[Path]) -> dict[Path, NotebookNode]:
    notebooks = {}
    with TemporaryDirectory() as scratch, Progress("course.running", len(names)) as progress:
        # A lesson may write files, so it runs in a copy.
        shutil.copytree(course, scratch, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*"))

        def run(name: Path) -> NotebookNode:
            path = course / name
            return executed(read(path), path, Path(scratch, name.parent), WITHOUT_KERNEL)

        with ThreadPoolExecutor(min(4, cpu_count() or 1)) as pool:
            for name, notebook in zip(names, pool.map(run, names), strict=True):
                notebooks[name] = notebook
                progress.reach(len(notebooks))
    return notebooks


def _write_edition(site: Path, names: list[Path], notebooks: dict[Path, NotebookNode]) -> None:
    home = folders.edition(Path(), current_language())
    (other_language,) = set(LANGUAGES) - {current_language()}
    other_home = folders.edition(Path(), other_language)
    translated = {
        _address(name, other_home) for name in notebooks if folders.edition_of(name) == other_home
    }
    entries = [_entry(name, home, notebooks[name]) for name in names]

    def write(address: str, template: str, notebook: NotebookNode, **fields: object) -> None:
        to_home = "../" * address.count("/")
        to_site = to_home + "../" * len(home.parts)
        links = {"home": to_home, "style": to_site + STYLE}
        if translated:  # a page that has no twin leads to the other edition's contents
            twin = other_home / (address if address in translated else CONTENTS)
            links["twin"] = to_site + twin.as_posix()
        path = site / home / address
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page(template, notebook, **links, **fields), encoding="utf-8")

    write(CONTENTS, "contents.html.j2", new_notebook(), entries=entries)
    for before, entry, after in zip([None, *entries], entries, [*entries[1:], None], strict=False):
        turns = {"before": before, "after": after}
        write(entry.address, "lesson.html.j2", entry.notebook, entry=entry, **turns)


def _address(name: Path, home: Path) -> str:
    return name.relative_to(home).with_suffix(".html").as_posix()


def _entry(name: Path, home: Path, notebook: NotebookNode) -> Entry:
    title = next((title for _, title in outline(notebook, 1)), escape(name.stem))
    return Entry(_address(name, home), title, outline(notebook, 2), name.parent != home, notebook)
