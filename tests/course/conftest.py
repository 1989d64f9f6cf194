import pytest
from nbformat import v4

from aisearch.course.notebook import save


@pytest.fixture
def write():
    """Save a notebook whose cells are prose if they start with a capital or a #, else code."""

    def write(path, *sources):
        cells = [
            v4.new_markdown_cell(text)
            if text[0].isupper() or text[0] == "#"
            else v4.new_code_cell(text)
            for text in sources
        ]
        save(v4.new_notebook(cells=cells), path)
        return path

    return write
