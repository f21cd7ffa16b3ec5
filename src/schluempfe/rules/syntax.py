"""Why a board file or a saved game cannot be parsed, in our own words.

The parsers speak English only, and give up where they notice a fault, which for a missing
bracket is lines after it.
"""

import json
import re
import tomllib
import unicodedata

from schluempfe.language import Phrase, SchluempfeError, quoted

_BRACKETS_OUTSIDE_TEXT = re.compile(r""""(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#.*|([][{}])""")
_TOML_KEY = re.compile(r"""[ \t]*+["']?([\w-]++)["']?[ \t]*+=""")
_CLOSERS = {"[": "]", "{": "}"}


def text_of(content: str | bytes, error: type[SchluempfeError], encoding: str = "utf-8") -> str:
    """A file's text, without a byte-order mark."""
    try:
        text = content.decode(encoding) if isinstance(content, bytes) else content
    except UnicodeDecodeError as cause:
        line = cause.object.count(b"\n", 0, cause.start) + 1
        raise error(
            Phrase("Line {line} is not UTF-8 text. Save the file as UTF-8.", line=line)
        ) from None
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise error(Phrase("The file is empty."))
    return text


def toml_fault(error: Exception) -> Phrase:
    if not isinstance(error, tomllib.TOMLDecodeError):
        return _too_much()
    text, at = error.doc, error.pos
    begin = text.rfind("\n", 0, at) + 1
    key, bracket = _TOML_KEY.match(text, begin), _open_bracket(text, at)
    if bracket is not None and (at == len(text) or (key and bracket < begin)):
        return _unclosed(text, bracket)
    if key and str(error).startswith("Cannot overwrite"):
        return Phrase("The key {key} is there twice.", key=quoted(key[1]))
    return _unreadable(text, at)


def json_fault(text: str, error: Exception) -> Phrase:
    if not isinstance(error, json.JSONDecodeError):
        return _too_much()
    at = error.pos
    if (bracket := _open_bracket(text, at)) is not None:
        end = len(text[:at].rstrip())
        letter, before, line = text[at : at + 1], text[end - 1], text.count("\n", 0, end) + 1
        # What belongs to the enclosing list or object shows that this one should have ended.
        foreign = ":}" if text[bracket] == "[" else "]{" if before == "," else "]"
        if not letter or letter in foreign:
            return _unclosed(text, bracket)
        if "trailing comma" in error.msg:
            return Phrase("Line {line} has a comma too many.", line=line)
        if error.msg.startswith("Expecting ','") and "\n" in text[end:at]:
            return Phrase("A comma is missing at the end of line {line}.", line=line)
    return _unreadable(text, at)


def _open_bracket(text: str, end: int) -> int | None:
    """The place of the innermost bracket that is still open."""
    places = []
    for match in _BRACKETS_OUTSIDE_TEXT.finditer(text, 0, end):
        if match[1] in _CLOSERS:
            places.append(match.start())
        elif match[1] and places:
            places.pop()
    return places[-1] if places else None


def _unclosed(text: str, at: int) -> Phrase:
    return Phrase(
        "The {bracket} in line {line} has no {closer}.",
        bracket=text[at],
        line=text.count("\n", 0, at) + 1,
        closer=_CLOSERS[text[at]],
    )


def _unreadable(text: str, at: int) -> Phrase:
    at = min(at, len(text.rstrip()))
    begin = text.rfind("\n", 0, at) + 1
    shown = text[max(begin, at - 60) : at + 40].partition("\n")[0].strip(" \r")
    place = Phrase(
        "The fault is in line {line}: {text}.", line=text.count("\n", 0, at) + 1, text=quoted(shown)
    )
    return _look_alike(text[at : at + 1], place) or place


def _look_alike(letter: str, place: Phrase) -> Phrase | None:
    """A character that only looks like the right one, as word processors put them in."""
    if letter.isascii():
        return None
    if "QUOTATION MARK" in unicodedata.name(letter, ""):
        return Phrase('{place} Type a straight " instead of {letter}.', place=place, letter=letter)
    if unicodedata.category(letter) in ("Zs", "Cf"):
        return Phrase("{place} It has an invisible character. Type the line anew.", place=place)
    return None


def _too_much() -> Phrase:
    return Phrase("It has a number that is too long, or too many brackets.")
