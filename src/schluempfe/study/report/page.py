"""A board's report as one HTML file that needs nothing else."""

from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined

from schluempfe.language import Phrase
from schluempfe.rules.story import board_title
from schluempfe.study.report.sections import sections

if TYPE_CHECKING:
    from schluempfe.study.report.measure import Report


def report_html(report: "Report", language: str = "en") -> str:
    pages = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
    )
    return pages.get_template("report.html").render(
        language=language,
        title=Phrase("Report on {name}", name=board_title(report.board["name"])).text(language),
        sections=sections(report, language),
    )
