"""`schluempfe board`: check, draw and measure a board."""

import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from schluempfe.cli.options import (
    BoardOption,
    JsonOption,
    LanguageOption,
    RuleOption,
    language_from,
    print_json,
    progress_bar,
    rules_from,
)
from schluempfe.language import Phrase, SchluempfeError, quoted

if TYPE_CHECKING:
    from schluempfe.rules.ruleset import Rules

app = typer.Typer(help="Check, draw and measure a board.", no_args_is_help=True)

BoardArgument = Annotated[
    str | None, typer.Argument(metavar="[NAME_OR_FILE]", help="The same as --board.")
]
OutOption = Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE", help="Write here.")]
_PAGES = (".html", ".htm")


@app.command()
def check(
    source: BoardArgument = None,
    board: BoardOption = "classic",
    rule: RuleOption = None,
    json: JsonOption = False,
) -> None:
    """Check a board file, traps included, and show how it was understood."""
    from schluempfe.rules.validation import BoardError
    from schluempfe.study.length import game_minutes
    from schluempfe.study.remedies import remedies

    try:
        rules = _rules(source, board, rule)
    except BoardError as error:
        if json:
            print_json(
                {"valid": False, "error": str(error), "key": error.key, "field": error.field}
            )
        raise
    found, minutes = rules.board, {n: game_minutes(rules, [None] * n) for n in (2, 3, 4)}
    endless = [players for players in minutes if minutes[players] is None]
    advice = [str(each) for each in remedies(rules, [None] * endless[0])] if endless else []
    if json:
        about = {"board": found.model_dump(), "rules": dict(rules.house), "fields": found.size}
        return print_json({"valid": True, **about, "minutes": minutes, "advice": advice})
    rows = {
        **{name: _span(fields) for name, fields in found.stretches.items()},
        **{key: ", ".join(map(str, getattr(found, key))) for key in ("pollen", "papa", "river")},
        "fly": str(found.fly),
        "die": ", ".join(map(str, (*found.die, "fly"))),
        "minutes": ", ".join(
            f"about {about} for {n} players" if about else f"hardly ends for {n} players"
            for n, about in minutes.items()
        ),
    }
    print(f"{found.name}: a valid board of {found.size} fields, without traps.")
    for key, text in rows.items():
        print(f"  {key:<8} {text or 'none'}")
    if endless:
        print(f"A game of {endless[0]} players hardly ever ends.", *advice)


@app.command()
def draw(
    source: BoardArgument = None,
    board: BoardOption = "classic",
    rule: RuleOption = None,
    out: OutOption = None,
    portrait: Annotated[bool, typer.Option("--portrait", help="An upright picture.")] = False,
    printable: Annotated[
        bool, typer.Option("--print", help="The print set: board, pieces, die and rules.")
    ] = False,
    paper: Annotated[str | None, typer.Option(metavar="a4|letter", help="[default: a4]")] = None,
    tiles: Annotated[
        int | None, typer.Option(metavar="1|2|4", help="Sheets for the board. [default: 1]")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Draw a board as SVG, or its print set as HTML. Without --out, to standard output."""
    from schluempfe.picture import board_svg
    from schluempfe.picture.printing.print_set import print_set

    rules = _rules(source, board, rule)
    if printable or paper or tiles is not None or (out and out.suffix.lower() in _PAGES):
        sheets = 1 if tiles is None else tiles
        page = print_set(rules, language_from(language), (paper or "a4").lower(), sheets)
        _write(page, _checked(out, _PAGES))
    else:
        _write(board_svg(rules.board, portrait=portrait, show_fly=True), _checked(out, (".svg",)))


@app.command()
def report(
    source: BoardArgument = None,
    board: BoardOption = "classic",
    rule: RuleOption = None,
    players: Annotated[int, typer.Option(min=2, max=4, metavar="2|3|4")] = 2,
    out: OutOption = None,
    language: LanguageOption = None,
    json: JsonOption = False,
) -> None:
    """Measure a board with bot games. --out writes an HTML page with the plots."""
    from dataclasses import asdict

    from schluempfe.study.report.sections import sections, title

    rules, spoken, out = _rules(source, board, rule), language_from(language), _checked(out, _PAGES)
    with progress_bar("Playing", 1):
        from schluempfe.study.report.measure import board_report

        result = board_report(rules, players)
    if out:
        _write(result.html(spoken), out)
    if json:
        return print_json(asdict(result))
    print(title(result).text(spoken))
    for section in sections(result, spoken):
        lines = textwrap.wrap(" ".join(section.sentences), 76)
        print(f"\n{section.title}", *lines, sep="\n  ")
    if not out:
        print("", Phrase("For the plots, add: --out report.html").text(spoken), sep="\n")


def _rules(source: str | None, board: str, rule: list[str] | None) -> Rules:
    if source is not None and board not in ("classic", source):
        raise SchluempfeError(Phrase("Name the board once: with --board, or without."))
    return rules_from(board if source is None else source, rule)


def _span(fields: range) -> str:
    return "-".join(map(str, sorted({*fields[:1], *fields[-1:]})))


def _checked(out: Path | None, suffixes: tuple[str, ...]) -> Path | None:
    """Also keeps a slip of the hand from overwriting the board file."""
    if out and out.suffix.lower() not in suffixes:
        raise SchluempfeError(
            Phrase(
                "The name {path} must end in {suffix}.", path=quoted(str(out)), suffix=suffixes[0]
            )
        )
    return out


def _write(text: str, out: Path | None) -> None:
    from schluempfe.files import write_whole

    if out:
        write_whole(out, text.encode())
    else:
        sys.stdout.buffer.write(f"{text}\n".encode())
