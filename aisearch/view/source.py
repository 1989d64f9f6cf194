"""Show the package's real source in a lesson."""

import inspect
from textwrap import dedent
from typing import Any

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer


class Source:
    def __init__(self, code: str) -> None:
        self.code = code

    def __repr__(self) -> str:
        return self.code

    def _repr_html_(self) -> str:
        # JupyterLab and nbconvert colour these classes to suit their theme.
        html: str = highlight(self.code, PythonLexer(), HtmlFormatter(cssclass="highlight"))
        return html


def show_source(*things: Any) -> Source:
    """The source of functions or classes, highlighted in a notebook."""
    return Source("\n\n".join(dedent(inspect.getsource(thing)) for thing in things))
