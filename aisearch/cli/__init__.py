"""The `aisearch` command.

Each module here has `add_commands(commands)`, whose parsers do `set_defaults(run=function)`.
The function takes the parsed arguments and returns the exit status, or None for 0. A
ValueError, TypeError or OSError that it raises is shown as one line.
"""

import argparse
import io
import os
import pkgutil
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from aisearch.wording import LANGUAGES, current_language, say, set_language, suggestion

BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 2, 130, 141

# argparse speaks only English, so its messages are recognised and said again.
_COMPLAINTS = {
    "cli.required": r"the following arguments are required: (?P<what>.*)",
    "cli.one_required": r"one of the arguments (?P<what>.*) is required",
    "cli.not_together": r"argument (?P<what>.*): not allowed with argument (?P<other>.*)",
    "cli.needs_value": r"argument (?P<what>.*): expected .*",
    "cli.bad_value": r"argument (?P<what>.*): invalid \w+ value: (?P<given>.*)",
    "cli.unrecognised": r"unrecognized arguments: (?P<given>.*)",
    "search.not_a_choice": (
        r"argument (?P<what>.*): invalid choice: (?P<given>.*) \(choose from (?P<choices>.*)\)"
    ),
}


class _Formatter(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, say("cli.usage") if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    """A parser that speaks the current language, and raises its errors."""

    def __init__(self, **options: Any) -> None:
        options.setdefault("formatter_class", _Formatter)
        super().__init__(add_help=False, allow_abbrev=False, **options)
        self.suggest_on_error = False  # newer Pythons would add their own, in English
        self._positionals.title, self._optionals.title = say("cli.arguments"), say("cli.options")
        self.add_argument("-h", "--help", action="help", help=say("cli.help"))
        self.add_argument(
            "--language", choices=LANGUAGES, default=argparse.SUPPRESS, help=say("cli.language")
        )

    def error(self, message: str) -> NoReturn:
        for key, pattern in _COMPLAINTS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                fields = found.groupdict()
                if "choices" not in fields:
                    raise ValueError(say(key, **fields))
                fields["choices"] = fields["choices"].replace("'", "")
                nearest = suggestion(fields["given"].strip("'"), fields["choices"].split(", "))
                raise ValueError(say(key, **fields) + nearest)
        raise ValueError(message)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    language_before = current_language()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console has every character
    try:
        # Help is worded as the parser is built, so the language must be known first.
        for language in re.findall(r"(?:^|\0)--language[=\0]([^\0]*)", "\0".join(words)):
            set_language(language)
        arguments = _parser().parse_args(words)
        arguments.language = current_language()
        status = arguments.run(arguments)
        sys.stdout.flush()
        return int(status or 0)
    except BrokenPipeError:  # as in `aisearch solve ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except (ValueError, TypeError, OSError) as error:
        print("aisearch:", *str(error).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("aisearch:", say("cli.interrupted"), file=sys.stderr)
        return INTERRUPTED
    finally:
        set_language(language_before)


def _parser() -> Parser:
    parser = Parser(prog="aisearch", description=say("cli.about"))
    commands = parser.add_subparsers(title=say("cli.commands"), required=True)
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}").add_commands(commands)
    return parser
