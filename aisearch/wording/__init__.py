"""Everything that the product says, in English and Chinese.

Each area has a TOML file beside this one, with the two languages side by side.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "zh")
_language = "en"


def set_language(language: str) -> None:
    """Choose the language of tables, steppers, figures, marking and errors: "en" or "zh"."""
    global _language
    _language = one_of("language", language, LANGUAGES)


def current_language() -> str:
    return _language


@cache
def phrases(area: str) -> dict[str, dict[str, str]]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name(f"{area}.toml").read_text(encoding="utf-8"))


def say(key: str, /, **fields: object) -> str:
    """The phrase `area.name` in the current language, with its fields filled in.

    >>> say("search.did_you_mean", nearest="'astar'")
    " Did you mean 'astar'?"
    """
    area, name = key.split(".")
    return phrases(area)[name][_language].format(**fields)


def suggestion(given: object, choices: Iterable[object]) -> str:
    """A sentence that offers the nearest of `choices`, or nothing if none is near."""
    from difflib import get_close_matches

    by_text = {str(choice).casefold(): choice for choice in choices}
    nearest = get_close_matches(str(given).casefold(), by_text, n=1)
    return say("search.did_you_mean", nearest=repr(by_text[nearest[0]])) if nearest else ""


def one_of(what: str, given: object, choices: Iterable[str]) -> str:
    """Return `given` if it is among `choices`; otherwise raise an error that lists them."""
    if isinstance(given, str) and given in choices:
        return given
    message = say("search.not_a_choice", what=what, given=repr(given), choices=", ".join(choices))
    raise ValueError(message + suggestion(given, choices))
