"""The page's HTML, for any host."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from schluempfe.language import Phrase, catalogue, language_names
from schluempfe.picture import sprites

FOLDER = Path(__file__).parents[1] / "page"


def render(language: str, files: str = "/static/", **more: object) -> str:
    """`files` is the address of the page's folder."""
    scripts = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.js"))
    template = Environment(loader=FileSystemLoader(FOLDER), autoescape=True).get_template(
        "index.html"
    )
    return template.render(
        language=language,
        languages=language_names(),
        messages=catalogue(language),
        sprites=Markup(sprites()),
        files=files,
        modules=[f"{files}{script}" for script in scripts],
        _=lambda text, **args: Phrase(text, **args).text(language),
        **more,
    )
