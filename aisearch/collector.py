"""Hold back Python's cycle collector while a large structure is built."""

import gc
from typing import Self


class fewer_collections:
    """Nodes form no cycles, yet the collector would spend a third of a search's time on them.

    Not a `contextmanager`: leaving one makes an object, which would set off a collection at once.
    """

    def __init__(self, threshold: int = 1_000_000) -> None:
        self.threshold = threshold

    def __enter__(self) -> Self:
        self.usual, *_ = gc.get_threshold()
        gc.set_threshold(self.usual and max(self.usual, self.threshold))
        return self

    def __exit__(self, *error: object) -> None:
        gc.set_threshold(self.usual)
