"""`schluempfe play`"""

from pathlib import Path
from typing import Annotated

import typer

from schluempfe.cli.options import (
    BoardOption,
    LanguageOption,
    RuleOption,
    SeedOption,
    SmurfsOption,
    console,
    errors_in,
    language_from,
    rules_from,
    smurfs_from,
)
from schluempfe.language import Phrase, SchluempfeError


def play(
    players: Annotated[
        str | None,
        typer.Option(
            metavar="A,B[,C,D]",
            help="human, gentle, random, casual, expert or module:Class. [default: human,casual]",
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
    smurfs: SmurfsOption = None,
    real_die: Annotated[
        bool | None,
        typer.Option(
            "--real-die/--computer-die", help="Who rolls for people. [default: the computer]"
        ),
    ] = None,
    hints: Annotated[
        bool | None, typer.Option("--hints/--no-hints", help="[default: hints]")
    ] = None,
    seed: SeedOption = None,
    language: LanguageOption = None,
    colour: Annotated[bool, typer.Option("--colour/--no-colour", " /--no-color")] = True,
) -> None:
    """Play in the terminal. The game is saved at every turn."""
    from schluempfe.cli.terminal import saving, seating
    from schluempfe.cli.terminal.sitting import Sitting
    from schluempfe.rules.game import Game

    spoken = language_from(language)
    with errors_in(spoken):
        if resume is None:
            bots = seating.bots_for(players or "human,casual", seed)
            seated, rules = seating.players_for(bots, names, spoken), rules_from(board, rule)
            game = Game(seated, rules, seed, smurfs=smurfs_from(smurfs, len(seated)))
            path = None
        elif rule or names or smurfs or board != "classic":
            raise SchluempfeError(
                Phrase("A saved game keeps its own board, rules, Smurfs and names.")
            )
        else:
            path = (saving.last_path() if resume == "last" else Path(resume)).resolve()
            game = Game.load(path, seed)
            bots = seating.bots_of(game, players, seed)
        chosen = {"real_die": real_die, "hints": hints}
        game.settings = game.settings.replace(**{k: v for k, v in chosen.items() if v is not None})
        if save and save.resolve() != path:
            saving.refuse_to_overwrite(save)
            path = save.resolve()
        screen = console()
        screen.no_color |= not colour
        Sitting(game, bots, path or saving.new_path(), screen, spoken).run()
