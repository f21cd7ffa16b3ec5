"""Options that mean the same in every command, and the output that commands share."""

import json
import locale
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from schluempfe.language import LANGUAGES, Phrase, SchluempfeError, best_language, quoted

if TYPE_CHECKING:
    from rich.console import Console

    from schluempfe.rules.ruleset import Rules

BoardOption = Annotated[
    str, typer.Option("--board", metavar="NAME_OR_FILE", help="classic, short or a board file.")
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule, like lap=free. Repeatable."),
]
SmurfsOption = Annotated[
    str | None,
    typer.Option(
        "--smurfs",
        metavar="N[,N...]",
        help="How many Smurfs all play with, or each of --players. [default: 4]",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
SeedOption = Annotated[int | None, typer.Option(help="Makes the run repeatable.")]
LanguageOption = Annotated[
    str | None,
    typer.Option("--language", metavar="|".join(LANGUAGES), help="[default: the system's]"),
]


def language_from(option: str | None) -> str:
    if option is None:
        from babel import default_locale

        # Windows sets no variables; there the locale has a name like German_Germany.
        system = default_locale("LC_MESSAGES") or locale.getlocale()[0] or ""
        return best_language([system, locale.normalize(system.partition("_")[0])])
    if option not in LANGUAGES:
        raise typer.BadParameter(f"Choose one of: {', '.join(LANGUAGES)}.", param_hint="--language")
    return option


def rules_from(board: str, rule: list[str] | None) -> Rules:
    from schluempfe.rules.ruleset import Rules

    house: dict[str, str] = {}
    for text in rule or ():
        name, _, value = (part.strip() for part in text.partition("="))
        if not value or house.setdefault(name, value) != value:
            raise SchluempfeError(
                Phrase(
                    "Give each house rule once, as NAME=VALUE. {text} does not fit.",
                    text=quoted(text),
                )
            )
    return Rules(board, **house)


def smurfs_from(option: str | None, players: int) -> tuple[int, ...]:
    from schluempfe.rules.position import smurf_counts

    if option is None:
        return smurf_counts(None, players)
    try:
        counts = [int(each) for each in option.split(",")]
    except ValueError:
        raise typer.BadParameter("Write it like 2, or like 3,4.", param_hint="--smurfs") from None
    return smurf_counts(counts, players)


@contextmanager
def errors_in(language: str) -> Iterator[None]:
    """For a command that speaks the player's language."""
    try:
        yield
    except SchluempfeError as error:
        sys.exit(Phrase("Error: {cause}", cause=error.phrase).text(language))


def console(stderr: bool = False) -> Console:
    """A console on which users' text stays text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(result: object) -> None:
    print(json.dumps(result))


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error. It pulses until the first report, while code may be compiling."""
    from rich.progress import Progress

    screen = console(stderr=True)
    with Progress(console=screen, transient=True, disable=not screen.is_terminal) as bar:
        task = bar.add_task("Getting ready (the first run compiles)", total=None)
        yield lambda done: bar.update(task, description=title, total=total, completed=done)
