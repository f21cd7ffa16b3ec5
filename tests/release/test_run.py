"""What `run.py` does about the Python that starts it, and about the folder that it lies in."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

RUN = Path(__file__).parents[2] / "run.py"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A clone in which pip only writes the link to the source, as an editable install does."""
    root = tmp_path / "Schlümpfe Á"
    (root / "requirements").mkdir(parents=True)
    for name in ("requirements/play.txt", "pyproject.toml"):
        (root / name).touch()
    (root / "run.py").write_bytes(RUN.read_bytes())
    link = root / ".venv/lib/python3/site-packages/_editable_impl_schluempfe.pth"
    calls = []

    def pip(words, **_):
        calls.append(words)
        if "pip" not in words:
            return 1
        link.parent.mkdir(parents=True, exist_ok=True)
        link.write_text(str(root / "src"), "utf-8")
        return 0

    monkeypatch.setattr("venv.create", lambda _, clear, **__: calls.append({"clear": clear}))
    monkeypatch.setattr(subprocess, "call", pip)
    monkeypatch.setattr(os, "execv", lambda *_: calls.append(os.environ["PYTHONPATH"]))
    monkeypatch.setenv("PYTHONPATH", "")
    return root, link, calls


def start(root):
    runpy.run_path(str(root / "run.py"), run_name="__main__")


@pytest.mark.skipif(os.name == "nt", reason="The stand-ins are for exec.")
def test_the_source_is_found_in_any_code_page_and_without_the_link(clone):
    root, link, calls = clone
    start(root)
    assert (link.parent / link.read_text("ascii").strip()).resolve() == root.resolve() / "src"
    assert "--only-binary=:all:" in calls[1]
    assert calls[-1] == str(root.resolve() / "src")


@pytest.mark.skipif(os.name == "nt", reason="The stand-ins are for exec.")
@pytest.mark.parametrize(("made_by", "clear"), [("3.11.7", True), (sys.version.split()[0], False)])
def test_an_environment_of_another_python_is_made_anew(clone, made_by, clear):
    root, _, calls = clone
    (root / ".venv/bin").mkdir(parents=True)
    (root / ".venv/bin/python").touch()
    (root / ".venv/pyvenv.cfg").write_text(f"version = {made_by}\n")
    start(root)
    assert calls[0] == {"clear": clear}


@pytest.mark.parametrize(
    ("system", "version", "told"),
    [
        ("linux", (3, 16), "3.14 to 3.15"),
        ("win32", (3, 13), "3.14 to 3.15"),
        ("darwin", (3, 15), "Intel Macs"),
    ],
)
def test_a_python_without_wheels_is_told_which_one_is_needed(
    clone, monkeypatch, system, version, told
):
    root, _, calls = clone
    install = runpy.run_path(str(root / "run.py"))["install"]
    with monkeypatch.context() as other, pytest.raises(SystemExit) as refusal:
        other.setattr("platform.machine", lambda: "x86_64")
        other.setattr(sys, "platform", system)
        other.setattr(sys, "version_info", (*version, 0))
        install("play.txt")
    assert told in str(refusal.value)
    assert calls == []


@pytest.mark.skipif(os.name == "nt", reason="The stand-ins are for exec.")
def test_the_bots_are_compiled_after_an_installation_or_an_update_only(clone):
    root, _, calls = clone
    start(root)
    subprocess.run([sys.executable, *calls[2][1:]], check=True)
    (root / ".venv/bin").mkdir()
    (root / ".venv/bin/python").touch()
    calls.clear()
    start(root)
    assert len(calls) == 1
    (root / "src/schluempfe/bots").mkdir(parents=True)
    (root / "src/schluempfe/bots/search.py").write_text("# pulled")
    start(root)
    assert calls[1][-1] == "schluempfe.bots.precompile"
