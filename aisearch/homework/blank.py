"""Tell that a question was left blank."""

import dis
from collections.abc import Mapping
from typing import Any

# What a body of `...` or `pass` compiles to in this version of Python.
_DOING_NOTHING = {"NOP", *(step.opname for step in dis.get_instructions(lambda: None))}


def is_blank(answer: Any) -> bool:
    """Whether this is None, `...`, empty text, or a function whose body is `...` or `pass`."""
    if hasattr(answer, "__code__"):
        return all(
            step.opname in _DOING_NOTHING and (step.opname == "RESUME" or step.argval is None)
            for step in dis.get_instructions(answer)
            if step.argval is not ...
        )
    return answer is None or answer is ... or (isinstance(answer, str) and not answer.strip())


def has_gaps(answer: Any) -> bool:
    """Whether a `...` is still to be filled in, among the items of a list, set or dict."""
    items = list(answer.values()) if isinstance(answer, Mapping) else answer
    return isinstance(items, list | tuple | set) and any(item is ... for item in items)
