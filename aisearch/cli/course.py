"""The commands for the notebooks: `lab`, `site` and `refresh`."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from aisearch.course import folders
from aisearch.wording import say


def add_commands(commands: Any) -> None:
    about = say("course.lab_help")
    lab = commands.add_parser("lab", help=about, description=about)
    lab.add_argument("folder", nargs="?", type=Path, help=say("course.lab_folder_help"))
    lab.add_argument("--copy-only", action="store_true", help=say("course.copy_only_help"))
    for_jupyter = say("course.for_jupyter_help")
    lab.add_argument("--port", type=int, help=for_jupyter)
    for flag in ("--no-browser", "--allow-root"):
        lab.add_argument(flag, dest="flags", action="append_const", const=flag, help=for_jupyter)
    lab.set_defaults(run=_lab, flags=[])

    about = say("course.site_help")
    site = commands.add_parser("site", help=about, description=about)
    site.add_argument(
        "folder", nargs="?", type=Path, default="site", help=say("course.site_folder_help")
    )
    site.add_argument(
        "--notebooks",
        type=Path,
        default=folders.course_folder(),
        metavar="FOLDER",
        help=say("course.notebooks_help"),
    )
    site.set_defaults(run=_site)

    about = say("course.refresh_help")
    refresh = commands.add_parser("refresh", help=about, description=about)
    refresh.add_argument(
        "paths", nargs="*", type=Path, default=[Path("notebooks")], help=say("course.paths_help")
    )
    refresh.add_argument("--translated", action="store_true", help=say("course.translated_help"))
    refresh.set_defaults(run=_refresh)


def _lab(arguments: Namespace) -> None:
    from aisearch.course.handout import hand_out

    folder = arguments.folder or Path(say("course.lab_folder"))
    for path in hand_out(folders.edition(folders.course_folder(), arguments.language), folder):
        print(say("course.kept", path=path))
    print(say("course.handed_out", path=folder.resolve()), flush=True)
    if not arguments.copy_only:
        from jupyterlab.labapp import LabApp

        port = [] if arguments.port is None else [f"--port={arguments.port}"]
        where = [
            f"--notebook-dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{folders.FIRST_PAGE}",
        ]
        LabApp.launch_instance([*where, *port, *arguments.flags])


def _site(arguments: Namespace) -> None:
    from aisearch.course.site import CONTENTS, build_site

    build_site(arguments.notebooks, arguments.folder)
    contents = folders.edition(arguments.folder, arguments.language) / CONTENTS
    print(say("course.site_built", address=contents.resolve().as_uri()))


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
