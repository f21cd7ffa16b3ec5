"""What players read: one set of catalogues for the page, its host and the terminal.

A language is a folder in `locale/`, with its own name in `name.txt` and any number of .po files.
"""

import json
import re
import reprlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

LOCALE = Path(__file__).parent / "locale"
ENGLISH = "en"
PREPARED = "catalogue.json"  # takes the place of a folder's .po files, and spares Babel
_CODES = sorted(path.parent.name for path in LOCALE.glob("*/name.txt"))
LANGUAGES = (ENGLISH, *(code for code in _CODES if code != ENGLISH))


def language_names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {code: (LOCALE / code / "name.txt").read_text("utf-8-sig").strip() for code in LANGUAGES}


def best_language(wishes: Iterable[str | None]) -> str:
    """The first wish that we can meet, written like de, de-AT, de_AT.UTF-8 or de;q=0.8."""
    for wish in filter(None, wishes):
        tag = re.split("[.;@]", wish.strip().lower().replace("_", "-"))[0]
        for wanted in (tag, tag.partition("-")[0]):
            for code in LANGUAGES:
                if code.lower() == wanted:
                    return code
    return ENGLISH


@cache
def catalogue(language: str) -> dict[str, Any]:
    """All translations into a language by their English text, ready for JSON.

    A message with plural forms has a list of them. The empty key tells which form a number takes:
    `rule` is gettext's formula, and `samples` has a whole number for each form that one takes,
    for `Intl.PluralRules`.
    """
    folder = LOCALE / language
    if (folder / PREPARED).exists():
        return dict(json.loads((folder / PREPARED).read_bytes()))
    messages: dict[str, Any] = {}
    for path in sorted(folder.glob("*.po")):
        from babel.messages.pofile import read_po

        with path.open("rb") as file:
            found = read_po(file, locale=language.replace("-", "_"))
        for each in found:
            if isinstance(each.id, str):
                if each.id and each.string:
                    messages[each.id] = each.string
            elif each.string and all(each.string):
                messages[each.id[0]] = list(each.string)
        if "" not in messages:
            form_of = _compiled_rule(found.plural_expr)
            samples = {form_of(number): number for number in (10**6, *range(200, -1, -1))}
            messages[""] = {
                "rule": found.plural_expr,
                "samples": [samples.get(form) for form in range(found.num_plurals)],
            }
    return messages


@cache
def _compiled_rule(rule: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(rule)


class Phrase:
    """An English sentence with `{placeholders}`, translated only when its reader is known."""

    __slots__ = ("args", "id")

    def __init__(self, message: str, /, **args: object) -> None:
        self.id = message
        self.args = args

    def text(self, language: str = "en") -> str:
        args = {k: v.text(language) if isinstance(v, Phrase) else v for k, v in self.args.items()}
        return self._template(language).format_map(args)

    def _template(self, language: str) -> str:
        return str(catalogue(language).get(self.id, self.id)) if self.id else ""

    def as_json(self) -> dict[str, Any]:
        args = {k: v.as_json() if isinstance(v, Phrase) else v for k, v in self.args.items()}
        return {"id": self.id, "args": args}

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Phrase {self.text()!r}>"


class Plural(Phrase):
    """A sentence whose wording depends on `{count}`: the English for one, and for any other."""

    __slots__ = ("count", "other")

    def __init__(self, one: str, other: str, /, count: int, **args: object) -> None:
        super().__init__(one, count=count, **args)
        self.other, self.count = other, count

    def _template(self, language: str) -> str:
        messages = catalogue(language)
        if forms := messages.get(self.id):
            return str(forms[_compiled_rule(messages[""]["rule"])(self.count)])
        return self.id if self.count == 1 else self.other

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"plural": self.other}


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
