"""Everything that players read is in German too."""

from collections import defaultdict
from pathlib import Path
from string import Formatter

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import schluempfe
from schluempfe.language import LOCALE, Phrase, catalogue

SOURCES = [("**.py", "python"), ("**.js", "javascript"), ("**.html", "jinja2")]


def messages_in_use():
    found = extract_from_dir(
        Path(schluempfe.__file__).parent,
        SOURCES,
        options_map={"**.js": {"parse_template_string": True}},
        keywords=dict.fromkeys(["Phrase", "t", "_"]),
    )
    return {message: name for name, _, message, _, _ in found}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_is_translated():
    german = catalogue("de")
    assert {text: name for text, name in messages_in_use().items() if not german.get(text)} == {}


def test_no_translation_is_unused():
    assert catalogue("de").keys() - messages_in_use().keys() == set()


def test_translations_keep_their_placeholders():
    german = catalogue("de")
    assert [text for text in german if placeholders(text) != placeholders(german[text])] == []


def test_the_files_agree():
    translations = defaultdict(set)
    for path in (LOCALE / "de").glob("*.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                translations[message.id].add(message.string)
    assert {text: found for text, found in translations.items() if text and len(found) > 1} == {}


def test_a_name_with_braces_stays_text():
    phrase = Phrase("{name} wins!", name="{name.__class__}")
    assert phrase.text("de") == "{name.__class__} gewinnt!"
    assert Phrase("{name} wins!", name=Phrase("Red")).text("de") == "Rot gewinnt!"
