"""What players read, in English and German: one set of catalogues for server, page and terminal."""

import reprlib
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "de")
LOCALE = Path(__file__).parent / "locale"


@cache
def catalogue(language: str) -> dict[str, str]:
    """All translations into a language, by their English text."""
    messages = {}
    for path in sorted((LOCALE / language).glob("*.po")):
        from babel.messages.pofile import read_po

        with path.open("rb") as file:
            messages.update({str(each.id): str(each.string) for each in read_po(file) if each.id})
    return messages


class Phrase:
    """An English sentence with `{placeholders}`, translated only when its reader is known."""

    __slots__ = ("args", "id")

    def __init__(self, message: str, /, **args: object) -> None:
        self.id = message
        self.args = args

    def text(self, language: str = "en") -> str:
        args = {k: v.text(language) if isinstance(v, Phrase) else v for k, v in self.args.items()}
        return catalogue(language).get(self.id, self.id).format_map(args)

    def as_json(self) -> dict[str, Any]:
        args = {k: v.as_json() if isinstance(v, Phrase) else v for k, v in self.args.items()}
        return {"id": self.id, "args": args}

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Phrase {self.text()!r}>"


class SchluempfeError(ValueError):
    """Bad input. The message names the cause, and `phrase` says it in any language."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase


_SHORT = reprlib.Repr()
_SHORT.maxlevel = 1
_SHORT.maxstring = _SHORT.maxother = 120


def quoted(value: object) -> str:
    """A user's input for a message: short, and with control characters spelt out."""
    return _SHORT.repr(value)
