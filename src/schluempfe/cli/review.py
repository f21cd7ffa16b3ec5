"""`schluempfe review`"""

from pathlib import Path
from typing import Annotated

import typer

from schluempfe.cli.options import (
    JsonOption,
    LanguageOption,
    console,
    language_from,
    print_json,
    progress_bar,
)


def review(
    file: Annotated[Path, typer.Argument(metavar="GAME.json", help="A saved game.")],
    every: Annotated[
        bool, typer.Option("--all", help="List every mistake, not only the ten worst.")
    ] = False,
    language: LanguageOption = None,
    json: JsonOption = False,
) -> None:
    """Show the chances, turning points, mistakes and luck in a saved game."""
    from schluempfe.rules.game import Game

    spoken, game = language_from(language), Game.load(file)
    with progress_bar("Reviewing", game.turn_count) as progress:
        from schluempfe.coach.review import review as judge

        result = judge(game, progress=progress)
    if json:
        print_json(result.as_json())
    else:
        from schluempfe.cli.review_text import ReviewText

        ReviewText(game, result, console(), spoken).show(every)
