"""A pytest plugin: keep what depends on the machine out of the notebooks' outputs."""

import os
import warnings

from nbval.plugin import IPyNbFile


def pytest_configure():
    os.environ.pop("MPLBACKEND", None)  # the kernel must choose its own, to draw inline


def pytest_collection_finish(session):
    notebooks = {item.parent for item in session.items if isinstance(item.parent, IPyNbFile)}
    if not notebooks:
        return
    # This also builds matplotlib's font cache, which a kernel would announce in a cell's output.
    from aisearch.view.fonts import chinese_font

    with warnings.catch_warnings(action="ignore"):
        if not chinese_font():
            for notebook in notebooks:
                notebook.skip_compare += ("stderr",)  # the advice to install a font
