"""Checks that files and arguments share, with errors that name the key."""

import unicodedata
from numbers import Integral
from typing import Annotated, Any, Self, cast

from pydantic import AfterValidator, BaseModel, StrictStr, ValidationError

from schluempfe.language import Phrase, SchluempfeError, quoted

MAX_NAME = 60
_LINE_BREAKS_AND_CONTROLS = ("Cc", "Cs", "Zl", "Zp")
# Direction overrides, and the two characters that XML forbids.
_UNSAFE = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")


class BoardError(SchluempfeError):
    """A bad board. `key` and `field` say where the cause lies, if it lies in one place."""

    def __init__(self, phrase: Phrase, key: str | None = None, field: int | None = None) -> None:
        super().__init__(phrase)
        self.key = key
        self.field = field


class RecordError(SchluempfeError):
    """A bad saved game."""


def whole_number(
    value: object, name: str, least: int | None = None, most: int | None = None
) -> int:
    """An argument as a plain `int`. NumPy's integers and 1e6 are whole numbers; True is none."""
    whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    if not whole or isinstance(value, bool):
        raise SchluempfeError(
            Phrase("{key} must be a whole number, not {value}.", key=name, value=quoted(value))
        )
    number = int(cast(int, value))
    if least is not None and number < least:
        raise SchluempfeError(
            Phrase(
                "{key} must be at least {least}, not {value}.",
                key=name,
                least=least,
                value=quoted(number),
            )
        )
    if most is not None and number > most:
        raise SchluempfeError(
            Phrase(
                "{key} can be at most {most}, not {value}.",
                key=name,
                most=most,
                value=quoted(number),
            )
        )
    return number


def as_seed(seed: object) -> int | None:
    return None if seed is None else whole_number(seed, "seed")


def wrong_kind(name: str, wanted: str, value: object) -> SchluempfeError:
    """For an argument of a type that means nothing there. `wanted` names Python types."""
    return SchluempfeError(
        Phrase(
            "{key} must be of the type {wanted}, not {value}.",
            key=name,
            wanted=wanted,
            value=quoted(value),
        )
    )


def checked_name(text: str) -> str:
    """A name that is safe to print anywhere."""
    name = unicodedata.normalize("NFC", text).strip()
    if len(name) > MAX_NAME:
        raise SchluempfeError(Phrase("A name has at most {most} characters.", most=MAX_NAME))
    if any(
        unicodedata.category(letter) in _LINE_BREAKS_AND_CONTROLS or letter in _UNSAFE
        for letter in name
    ):
        raise SchluempfeError(Phrase("A name cannot hold line breaks or control characters."))
    return name


Name = Annotated[StrictStr, AfterValidator(checked_name)]


def check_format(data: dict[str, Any], newest: int, error: type[SchluempfeError]) -> None:
    found = data.get("format", newest)
    if type(found) is not int:
        raise error(
            Phrase(
                "{key} must be a whole number, not {value}.", key="'format'", value=quoted(found)
            )
        )
    if found > newest:
        raise error(
            Phrase(
                "The file has format {found}, but this version reads format {newest}. "
                "Please update schluempfe.",
                found=quoted(found),
                newest=newest,
            )
        )


def explain(error: ValidationError, keys: list[str]) -> tuple[str, Phrase]:
    """The key at fault and what is wrong with it. A misspelt key explains a missing one."""
    from difflib import get_close_matches

    fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    path = ".".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    key, value = quoted(path), quoted(fault["input"])
    cause = fault.get("ctx", {}).get("error")
    match fault["type"]:
        case "extra_forbidden" if len(fault["loc"]) == 1 and (
            close := get_close_matches(path.lower()[:40], keys, n=1)
        ):
            phrase = Phrase("Unknown key {key}. Did you mean '{close}'?", key=key, close=close[0])
        case "extra_forbidden":
            phrase = Phrase("Unknown key {key}.", key=key)
        case "string_unicode" if not path:
            phrase = Phrase("Unknown key {key}.", key=value)
        case "literal_error":
            allowed = fault["ctx"]["expected"].replace(" or ", ", ")
            phrase = Phrase(
                "{key} cannot be {value}. It can be: {allowed}.",
                key=key,
                value=value,
                allowed=allowed,
            )
        case "too_long":
            most = fault["ctx"]["max_length"]
            phrase = Phrase("{key} can have at most {most} entries.", key=key, most=most)
        case "missing":
            phrase = Phrase("The key {key} is missing.", key=key)
        case "int_type":
            phrase = Phrase("{key} must be a whole number, not {value}.", key=key, value=value)
        case "bool_type":
            phrase = Phrase("{key} must be true or false, not {value}.", key=key, value=value)
        case "string_type":
            phrase = Phrase("{key} must be text in quotes, not {value}.", key=key, value=value)
        case "tuple_type" | "list_type":
            phrase = Phrase("{key} must be a list, not {value}.", key=key, value=value)
        case _ if isinstance(cause, SchluempfeError):
            phrase = Phrase("{key} is wrong: {cause}", key=key, cause=cause.phrase)
        case _:
            phrase = Phrase("{key} cannot be {value}.", key=key, value=value)
    return path.partition(".")[0], phrase


class Checked(BaseModel, frozen=True, extra="forbid", defer_build=True):
    """An immutable value that refuses bad keys by their cause."""

    def __init__(self, /, **keys: Any) -> None:
        try:
            super().__init__(**keys)
        except ValidationError as error:
            raise SchluempfeError(explain(error, list(type(self).model_fields))[1]) from None

    def replace(self, **keys: Any) -> Self:
        """A checked copy with some keys changed."""
        return type(self)(**dict(self) | keys)
