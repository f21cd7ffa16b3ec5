"""The documents at the top of the site: the entrance, and each language's page and manifest."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from markupsafe import Markup

from schluempfe.language import ENGLISH, LANGUAGES
from schluempfe.picture.printing.print_set import PRINT_POLICY
from schluempfe.service.page import render, template
from sitebuild.icons import FOREST
from sitebuild.tools import PAGE, integrity

# The game is German, so a chat shows a link to it in German first.
PREVIEW_LANGUAGES = ("de", ENGLISH)


def write_pages(site: Path, relays: list[str], **context: Any) -> None:
    def write(name: str, source: str, language: str, **more: Any) -> None:
        given = context | {"about": _about(language)} | more
        (site / name).write_text(render(language, f"app/{source}", **given), "utf-8")

    for language in LANGUAGES:
        write(f"{language}.html", "page.html", language, policy=_policy(relays))
        manifest = json.dumps(_manifest(language, context["pictures"]), indent=2)
        (site / f"{language}.webmanifest").write_text(manifest, "utf-8")
    write("licences.html", "licences.html", ENGLISH)
    write("index.html", "entrance.html", ENGLISH, **_entrance())


def _about(language: str) -> dict[str, str]:
    words = vars(template("app/about.html", language).module)
    return {key: words[key] for key in ("name", "short_name", "description")}


def _policy(relays: list[str]) -> str:
    """A print set opens from a blob, and so falls under the policy of the page that made it."""
    print_styles = re.findall(r"'sha256-[^']+'", PRINT_POLICY)
    origins = [f"{parts.scheme}://{parts.netloc}" for parts in map(urlsplit, relays)]
    sources = {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "style-src": ["'self'", *print_styles],
        "connect-src": ["'self'", *origins],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
    }
    return "; ".join(" ".join([kind, *allowed]) for kind, allowed in sources.items())


def _entrance() -> dict[str, Any]:
    script = (PAGE / "app/entrance.js").read_text("utf-8")
    style = f"html {{ background: {FOREST}; }} a {{ color: #fff; }}"
    inline = f"script-src '{integrity(script.encode())}'; style-src '{integrity(style.encode())}'"
    told = [_about(language) for language in PREVIEW_LANGUAGES]
    both = {key: " · ".join(each[key] for each in told) for key in ("name", "description")}
    return {
        "policy": f"default-src 'self'; {inline}",
        "script": Markup(script),
        "style": Markup(style),
        "about": told[0] | both,
    }


def _manifest(language: str, pictures: dict[str, str]) -> dict[str, Any]:
    icons = [("small", 192, "any"), ("large", 512, "any"), ("maskable", 512, "maskable")]
    return _about(language) | {
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": FOREST,
        "theme_color": "#1a422c",
        "categories": ["games"],
        "icons": [
            {"src": pictures[name], "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for name, size, use in icons
        ],
    }
