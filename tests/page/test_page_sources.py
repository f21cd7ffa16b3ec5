"""The screens know no host, and the check of their features finds what an old browser lacks."""

import re
import subprocess

import pytest

from sitebuild.tools import PAGE, ROOT

WAYS_OUT = re.compile(r"\b(fetch\(|WebSocket|XMLHttpRequest|EventSource|sendBeacon)")
FROM_THE_ROOT = re.compile(
    r"""["'`]/(api|static|print|favicon)\b"""
    r"""|\b(href|src|action)["']?\s*[:=]\s*["'`]/"""
    r"""|\blinkButton\(.*, ["'`]/"""
    r"""|url\(["']?/"""
    r"""|location\.(origin|pathname|search)"""
)


def offending_lines(pattern):
    files = [*PAGE.rglob("*.js"), *PAGE.rglob("*.css")]
    screens = [path for path in files if not {"transport", "app"} & {*path.relative_to(PAGE).parts}]
    assert len(screens) > 50
    return [
        f"{path.relative_to(PAGE)}: {line.strip()}"
        for path in screens
        for line in path.read_text("utf-8").splitlines()
        if pattern.search(line) and not line.lstrip().startswith(("//", "*", "/*"))
    ]


def test_no_screen_goes_around_the_transport():
    assert offending_lines(WAYS_OUT) == []


def test_no_screen_builds_an_address_from_the_root():
    assert offending_lines(FROM_THE_ROOT) == []


@pytest.mark.parametrize(
    "line", ['h("a", { href: "/games" })', "img.src = `/x`", 'linkButton("die", t("Go"), "/")']
)
def test_an_address_from_the_root_would_be_seen(line):
    assert FROM_THE_ROOT.search(line)


def test_the_compatibility_check_names_what_an_old_browser_lacks(tmp_path):
    (tmp_path / "new.js").write_text(
        "export const sorted = [2, 1].toSorted();\n"
        'document.body.ariaBusy = "true";\n'
        "export const last = [1].at(-1);\n"
        "// optional: the screen may sleep\n"
        "navigator.wakeLock?.request();\n"
    )
    (tmp_path / "new.css").write_text("a:has(b) { width: 1cqw; height: 1dvh; }")
    command = ["node", ROOT / "sitebuild/support/check.js", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.findall(r"\.(\w+) is not in (\w+)", done.stdout) == [
        ("toSorted", "safari"),
        ("ariaBusy", "firefox"),
        ("has", "firefox"),
        ("container_query_length_units", "safari"),
    ]
