"""How much is read, and the progress bar for a file that comes near it."""

from collections.abc import Generator, Sequence
from typing import TypeVar

from aisearch.files.errors import FileError
from aisearch.progress import Progress
from aisearch.wording import say

MAX_BYTES = 50_000_000
MAX_LINES = 2_000_000
MAX_NESTING = 100
TITLE_ROWS = 30  # how far down a header is looked for

Item = TypeVar("Item")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FileError(say("files.too_large", limit=MAX_BYTES // 1_000_000))


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise FileError(say("files.too_deep", limit=MAX_NESTING))


def with_progress(items: Sequence[Item], step: int = 10_000) -> Generator[Item, None, None]:
    with Progress("files.reading", len(items)) as progress:
        for done in range(0, len(items), step):
            progress.reach(done)
            yield from items[done : done + step]
