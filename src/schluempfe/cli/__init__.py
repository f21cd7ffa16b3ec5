"""The command line. Each command imports what it needs only when it runs, so `--help` is quick."""

import io
import sys
from typing import Annotated

import typer

from schluempfe.cli import analyse, board, games, play, review, serve, simulate, tournament, train
from schluempfe.language import SchluempfeError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    play.play,
    simulate.simulate,
    tournament.tournament,
    analyse.analyse,
    review.review,
    train.train,
):
    app.command()(command)
app.add_typer(board.app, name="board")
app.add_typer(games.app, name="games")


@app.callback(invoke_without_command=True)
def overview(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """The dice race "Die schwarzen Schlümpfe". Without a command, the game opens in the browser."""
    if version:
        from importlib.metadata import version as installed

        print(f"schluempfe {installed('schluempfe')}")
        raise typer.Exit


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["serve", *words]
    try:
        app(words, prog_name="schluempfe")
    except (SchluempfeError, OSError) as error:
        sys.exit(f"Error: {error}")
