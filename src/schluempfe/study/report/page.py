"""A board's report as one HTML file that needs nothing else."""

from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined

from schluempfe.language import LANGUAGES, Phrase, SchluempfeError, quoted
from schluempfe.study.report.sections import sections, title

if TYPE_CHECKING:
    from schluempfe.study.report.measure import Report


def report_html(report: Report, language: str = "en") -> str:
    if language not in LANGUAGES:
        raise SchluempfeError(
            Phrase("{key} cannot be {value}.", key="language", value=quoted(language))
        )
    pages = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
    )
    return pages.get_template("report.html").render(
        language=language,
        title=title(report).text(language),
        sections=sections(report, language),
    )
