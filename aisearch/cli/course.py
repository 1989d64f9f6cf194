"""The commands for the notebooks: `refresh`."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from aisearch.wording import say


def add_commands(commands: Any) -> None:
    about = say("course.refresh_help")
    refresh = commands.add_parser("refresh", help=about, description=about)
    refresh.add_argument(
        "paths", nargs="*", type=Path, default=[Path("notebooks")], help=say("course.paths_help")
    )
    refresh.add_argument("--translated", action="store_true", help=say("course.translated_help"))
    refresh.set_defaults(run=_refresh)


def _refresh(arguments: Namespace) -> int:
    from aisearch.course.refresh import refresh, written_by_hand

    status = 0
    for path in written_by_hand(arguments.paths):
        try:
            for line in refresh(path, translated=arguments.translated):
                print(line, flush=True)
        except ValueError as error:  # one broken notebook need not hold up the others
            print(error, file=sys.stderr)
            status = 1
    return status
