"""Read, run and save one notebook, so that the same code always gives the same file."""

import re
from collections.abc import Mapping
from copy import deepcopy
from os import environ
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat import NotebookNode

from aisearch.wording import say

WIDGET = "application/vnd.jupyter.widget-view+json"
# One transparent pixel. Viewers show it in preference to text such as "VBox(children=...)",
# which has to stay in the file for nbval to compare.
BLANK_PNG = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII="
)
KERNEL = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise ValueError(say("course.not_a_notebook", path=path, reason=error)) from error
    return notebook


def save(notebook: NotebookNode, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(f"{nbformat.writes(notebook)}\n".encode())


class _Client(NotebookClient):
    """Leaves in the cell what an Output widget would swallow, as nbval does."""

    def handle_comm_msg(self, *message: Any) -> None:
        pass

    def clear_output(self, *message: Any) -> None:
        pass


def executed(
    notebook: NotebookNode,
    path: Path,
    folder: Path | None = None,
    variables: Mapping[str, str] = {},
) -> NotebookNode:
    """A copy with fresh outputs that need no kernel, from a run in `folder` or beside `path`."""
    notebook = deepcopy(notebook)
    # With no folders to look in, the only kernel is the Python that is running now.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    quiet = ["--log-level=CRITICAL"]  # or the kernel reports its own shutdown as an error
    client = _Client(notebook, kernel, record_timing=False, extra_arguments=quiet)
    try:
        client.execute(cwd=folder or path.parent, env={**environ, **variables}, cleanup_kc=True)
    except CellExecutionError as error:
        cause = f"{error.ename}: {error.evalue}"
        raise ValueError(_failure(path, client, cause)) from error
    except DeadKernelError as error:
        raise ValueError(_failure(path, client, say("course.kernel_died"))) from error
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(nbformat.from_dict(KERNEL))
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        if cell.cell_type == "code":
            cell.outputs = _static(cell.outputs)
    return notebook


def _failure(path: Path, client: NotebookClient, cause: str) -> str:
    return say("course.cell_failed", path=path, number=client.code_cells_executed, cause=cause)


def _static(outputs: list[NotebookNode]) -> list[NotebookNode]:
    kept: list[NotebookNode] = []
    for output in outputs:
        if output.output_type == "stream":
            # Where printed text is cut into messages depends on timing.
            if kept and kept[-1].get("name") == output.name:
                kept[-1].text += output.text
                continue
        elif output.output_type == "error":
            output.traceback = [f"{output.ename}: {output.evalue}"]  # the rest names local paths
        else:
            was_widget = output.data.pop(WIDGET, None)
            if not output.data:
                continue
            only_text = output.data.keys() == {"text/plain"}
            if was_widget and only_text and re.match(r"[\w.]+\(|<", output.data["text/plain"]):
                output.data["image/png"] = BLANK_PNG
        kept.append(output)
    return kept
