"""`schluempfe play`"""

from pathlib import Path
from typing import Annotated

import typer

from schluempfe.cli.options import (
    BoardOption,
    LanguageOption,
    RuleOption,
    SeedOption,
    console,
    language_from,
    rules_from,
)
from schluempfe.language import Phrase, SchluempfeError


def play(
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B[,C,D]",
            help="human, random, greedy, strong, expert or module:Class. [default: human,expert]",
        ),
    ] = None,
    names: Annotated[str, typer.Option(metavar="A,B", help="The people's names.")] = "",
    resume: Annotated[
        str | None, typer.Option(metavar="FILE", help="Go on with a saved game, or with 'last'.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the game here, not in the data folder."),
    ] = None,
    board: BoardOption = "classic",
    rule: RuleOption = None,
    seed: SeedOption = None,
    language: LanguageOption = None,
    colour: Annotated[bool, typer.Option("--colour/--no-colour", " /--no-color")] = True,
) -> None:
    """Play in the terminal. The game is saved at every turn."""
    from schluempfe.cli.terminal import seating
    from schluempfe.cli.terminal.sitting import Sitting, refuse_to_overwrite
    from schluempfe.rules.game import Game

    spoken = language_from(language)
    if resume is None:
        bots = seating.bots_for(players or "human,expert", seed)
        game = Game(seating.players_for(bots, names, spoken), rules_from(board, rule), seed)
        path = None
    elif rule or names or board != "classic":
        raise SchluempfeError(Phrase("A saved game keeps its own board, rules and names."))
    else:
        path = (seating.last_path() if resume == "last" else Path(resume)).resolve()
        game = Game.load(path, seed)
        bots = seating.bots_of(game, players, seed)
    if save and save.resolve() != path:
        refuse_to_overwrite(save)
        path = save.resolve()
    screen = console()
    screen.no_color |= not colour
    Sitting(game, bots, path or seating.new_path(), screen, spoken).run()
