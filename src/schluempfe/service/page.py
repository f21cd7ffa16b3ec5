"""The page's HTML, for any host."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, Template
from markupsafe import Markup

from schluempfe.language import Phrase, catalogue, language_names
from schluempfe.picture import sprites

FOLDER = Path(__file__).parents[1] / "page"


def template(name: str, language: str) -> Template:
    environment = Environment(loader=FileSystemLoader(FOLDER), autoescape=True)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals |= {
        "language": language,
        "languages": language_names(),
        "_": lambda text: Phrase(text).text(language),
    }
    return environment.get_template(name)


def render(language: str, name: str = "index.html", **more: Any) -> str:
    """The server's page, unless `more` names other `files`, and other `modules` to preload."""
    usual = {
        "messages": catalogue(language),
        "sprites": Markup(sprites()),
        "files": "/static",
        "modules": [f"/static/core/{path.name}" for path in sorted(FOLDER.glob("core/*.js"))],
    }
    return template(name, language).render(usual | more)
