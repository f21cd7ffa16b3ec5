"""The examples in the docs run, each page's in order in an empty folder."""

import doctest
import importlib
import inspect
import re
import runpy
import shlex
import sys
import textwrap
from pathlib import Path

import pytest

from tests.command import run

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    found = re.findall(r"^ *```(\w+)([^\n]*)\n(.*?)^ *```", page.read_text("utf-8"), re.M | re.S)
    return [(kind, title.strip(), textwrap.dedent(text)) for kind, title, text in found]


def has_examples(page):
    return any(kind in ("python", "pycon", "console") for kind, _, _ in blocks(page))


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for kind, title, text in blocks(page):
        if "import pyspiel" in text and sys.version_info >= (3, 15):
            continue  # this example's toolkits have no release for it
        if title:
            Path(title).write_text(text, encoding="utf-8")
        elif kind == "python":
            exec(text, names)
        elif kind == "pycon":
            session = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(session, clear_globs=False).failed
            names = session.globs
        elif kind == "console":
            for line in re.findall(r"^\$ schluempfe (.*)", text, re.M):
                done = run(*shlex.split(line, comments=True))
                assert done.returncode == 0, (line, done.stderr)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^:)#]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_house_rule_example_ends_in_a_plot(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    runpy.run_path(str(ROOT / "examples" / "house_rule.py"))
    usual, free = map(int, re.findall(r"(\d+) turns", capsys.readouterr().out))
    assert usual < free
    assert Path("house_rule.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("example", ["own_bot.py", "train_agent.py"])
def test_the_example_players_beat_random(example, capsys):
    runpy.run_path(str(ROOT / "examples" / example), run_name="__main__")
    assert int(re.findall(r"wins (\d+)%", capsys.readouterr().out)[-1]) > 65


@pytest.mark.parametrize("package", ["schluempfe", "schluempfe.picture"])
def test_an_editor_can_show_every_public_signature(package):
    """Asking for one evaluates its annotations, which fails on a name that only mypy imports."""
    module = importlib.import_module(package)
    functions = list(filter(inspect.isfunction, (getattr(module, name) for name in module.__all__)))
    assert functions
    assert all(str(inspect.signature(each)).startswith("(") for each in functions)
