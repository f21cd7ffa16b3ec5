"""Everything that players read is in German too."""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import schluempfe
from schluempfe.language import LANGUAGES, LOCALE, PREPARED, Phrase, catalogue, language_names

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


POLISH = r"""msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\n"

msgid "One game"
msgid_plural "{count} games"
msgstr[0] "Jedna gra"
msgstr[1] "{count} gry"
msgstr[2] "{count} gier"
"""
COUNTS = (1, 2, 5, 22, 0)
IN_POLISH = ["Jedna gra", "2 gry", "5 gier", "22 gry", "0 gier"]
READ_POLISH = f"""
import json, sys
from schluempfe.language import *
games = [Plural("One game", "{{count}} games", count) for count in {COUNTS}]
print(json.dumps({{
    "names": language_names(),
    "best": best_language(["tlh", "pl-PL;q=0.9", "de"]),
    "texts": [each.text("pl") for each in [*games, Phrase("Red")]],
    "phrases": [each.as_json() for each in games],
    "catalogue": catalogue("pl"),
    "babel": "babel" in sys.modules,
}}))
"""


@pytest.fixture
def polish(tmp_path):
    """A copy of the package's translating part, with one more folder."""
    folder = tmp_path / "schluempfe/locale/pl"
    shutil.copytree(LOCALE, folder.parent)
    for name in ("__init__.py", "language.py"):
        shutil.copy(LOCALE.parent / name, tmp_path / "schluempfe")
    folder.mkdir()
    (folder / "name.txt").write_text("Polski\n", "utf-8")
    (folder / "all.po").write_text(POLISH, "utf-8")
    command = [sys.executable, "-c", READ_POLISH]
    return folder, lambda: json.loads(subprocess.check_output(command, cwd=tmp_path))


def test_a_new_language_is_one_folder_with_its_own_plurals(polish):
    found = polish[1]()
    assert found["names"] == language_names() | {"pl": "Polski"}
    assert (found["best"], found["texts"]) == ("pl", [*IN_POLISH, "Red"])


def test_a_prepared_catalogue_needs_no_babel(polish):
    folder, read = polish
    before = read()
    (folder / PREPARED).write_text(json.dumps(before["catalogue"]))
    (folder / "all.po").unlink()
    assert read() == before | {"babel": False}


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_page_picks_the_same_plural_forms(polish, tmp_path):
    found = polish[1]()
    shutil.copy(LOCALE.parent / "page/core/i18n.js", tmp_path / "i18n.mjs")
    script = f"""
        const textContent = {json.dumps(json.dumps(found["catalogue"]))};
        const documentElement = {{lang: "pl"}};
        globalThis.document = {{documentElement, getElementById: () => ({{textContent}})}};
        const {{ say, tn }} = await import("./i18n.mjs");
        const untranslated = [1, 2].map((count) => tn("One day", "{{count}} days", count));
        console.log(JSON.stringify([...{json.dumps(found["phrases"])}.map(say), ...untranslated]));
    """
    said = subprocess.check_output(["node", "--input-type=module", "-e", script], cwd=tmp_path)
    assert json.loads(said) == [*IN_POLISH, "One day", "2 days"]


def test_no_code_names_a_language():
    code = re.compile("|".join(f"""["']{each}["']""" for each in LANGUAGES[1:]))
    sources = (path for path in LOCALE.parent.rglob("*") if path.suffix in (".py", ".js", ".html"))
    assert [path.name for path in sources if code.search(path.read_text("utf-8"))] == []
