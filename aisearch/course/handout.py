"""Copy the course into a student's folder, without ever losing their work."""

import json
from hashlib import sha256
from pathlib import Path

from aisearch.course.folders import students_notebooks

RECORD = ".aisearch.json"


def hand_out(edition: Path, folder: Path) -> list[Path]:
    """Copy an edition's notebooks, and return those that were kept because they had changed.

    The folder has a record of what was copied, so that untouched copies can be brought up to date.
    """
    record = folder / RECORD
    try:
        copied = dict(json.loads(record.read_bytes()))
    except (OSError, TypeError, ValueError):  # with no record, no copy is replaced
        copied = {}
    kept = []
    for source in students_notebooks(edition):
        name = source.relative_to(edition).as_posix()
        target, content = folder / name, source.read_bytes()
        if not target.exists() or _digest(target) == copied.get(name):
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
            copied[name] = _digest(target)
        elif target.read_bytes() != content:
            kept.append(target)
    if copied:
        record.write_text(json.dumps(copied, indent=1))
    return kept


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
