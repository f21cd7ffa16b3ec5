"""The build's options, and what it does to the folder that it is given."""

import pytest

from sitebuild import folder
from sitebuild.relays import DEFAULT_RELAYS, checked_relays
from sitebuild.tools import BuildError, files_in


def filled(place, *names):
    for name in names:
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        (place / name).write_text(place.name)
    return place


def test_a_folder_with_other_things_is_refused(tmp_path):
    own = filled(tmp_path / "own", "index.html")
    with pytest.raises(BuildError, match="other things"):
        folder.check(own)
    with pytest.raises(BuildError, match="is a file"):
        folder.check(own / "index.html")


def test_a_new_build_replaces_the_old_one_and_keeps_what_the_publisher_added(tmp_path):
    out = tmp_path / "deep/out"
    folder.publish(filled(tmp_path / "first", "index.html", "old/a/b.js", "icons/a.png"), out)
    filled(out, "CNAME", "icons/mine.png")
    folder.check(out)
    folder.publish(filled(tmp_path / "second", "index.html", "new/b.js"), out)
    assert files_in(out) == [folder.RECEIPT, "CNAME", "icons/mine.png", "index.html", "new/b.js"]
    assert (out / "index.html").read_text() == "second"
    assert not (out / "old").exists()


def test_a_publishers_file_is_never_overwritten(tmp_path):
    out = tmp_path / "out"
    folder.publish(filled(tmp_path / "first", "index.html"), out)
    filled(out, "fr.html")
    with pytest.raises(BuildError, match=r"fr\.html"):
        folder.publish(filled(tmp_path / "second", "index.html", "fr.html"), out)
    assert [(out / name).read_text() for name in ("fr.html", "index.html")] == ["out", "first"]


def test_given_relays_replace_the_default_ones():
    given = ["wss://relay.example/v1", "ws://127.0.0.1:7000"]
    assert checked_relays(given * 2) == given
    assert checked_relays([]) == list(DEFAULT_RELAYS)


@pytest.mark.parametrize(
    "relay", ["relay.example", "https://relay.example", "ws://relay.example", "wss://a; b", ""]
)
def test_what_is_no_relay_is_refused(relay):
    with pytest.raises(BuildError, match="not a relay's address"):
        checked_relays([relay])
