"""Everything that players read is in German too."""

from collections import defaultdict
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import schluempfe
from schluempfe.language import LANGUAGES, LOCALE, Phrase, catalogue

SOURCES = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2")]


@cache
def messages_in_use():
    found = extract_from_dir(
        Path(schluempfe.__file__).parent,
        SOURCES,
        options_map={"**.js": {"parse_template_string": True}},
        keywords=dict.fromkeys(["Phrase", "t", "_"]) | dict.fromkeys(["Plural", "tn"], (1, 2)),
    )
    return {forms(message)[0]: (forms(message), name) for name, _, message, _, _ in found}


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def placeholders(texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_message_is_translated(language):
    missing = messages_in_use().keys() - catalogue(language).keys()
    assert {text: messages_in_use()[text][1] for text in missing} == {}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_no_translation_is_unused(language):
    assert catalogue(language).keys() - messages_in_use().keys() == {""}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_translations_keep_their_placeholders_and_plural_forms(language):
    for text, (english, _) in messages_in_use().items():
        translated = forms(catalogue(language).get(text, english))
        assert placeholders(translated) == placeholders(english), text
        assert len(translated) == 1 or len(english) > 1, text
        assert len(english) == 1 or not isinstance(catalogue(language).get(text), str), text


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_files_agree(language):
    translations = defaultdict(set)
    for path in (LOCALE / language).glob("*.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                translations[forms(message.id)[0]].add(message.string)
    assert {text: found for text, found in translations.items() if text and len(found) > 1} == {}


def test_a_name_with_braces_stays_text():
    phrase = Phrase("{name} wins!", name="{name.__class__}")
    assert phrase.text("de") == "{name.__class__} gewinnt!"
    assert Phrase("{name} wins!", name=Phrase("Red")).text("de") == "Rot gewinnt!"
