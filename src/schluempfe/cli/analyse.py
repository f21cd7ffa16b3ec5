"""`schluempfe analyse`"""

from typing import TYPE_CHECKING, Annotated

import typer

from schluempfe.cli.options import (
    BoardOption,
    JsonOption,
    RuleOption,
    SeedOption,
    console,
    print_json,
    progress_bar,
    rules_from,
)

if TYPE_CHECKING:
    from schluempfe.coach.chances import Analysis


def analyse(
    position: Annotated[
        list[str], typer.Argument(metavar="POSITION", help='Like "S,5,12*,V/S,S,S,S 20 1".')
    ],
    roll: Annotated[
        str | None, typer.Option(metavar="R", help="Rank the moves for a roll, like 3 or F3.")
    ] = None,
    every_roll: Annotated[
        bool, typer.Option("--every-roll", help="List the best move for every roll.")
    ] = False,
    rollouts: Annotated[
        int, typer.Option(metavar="N", help="Measure each chance by playing N games to the end.")
    ] = 0,
    seed: SeedOption = None,
    board: BoardOption = "classic",
    rule: RuleOption = None,
    json: JsonOption = False,
) -> None:
    """Show a position's winning chances, and the moves for a roll from best to worst."""
    from schluempfe.rules.position import Position

    # Without quotes, the shell splits a position at its spaces.
    parsed = Position.parse(" ".join(position), rules_from(board, rule))
    with progress_bar("Playing", 1000) as show:
        from schluempfe.coach import chances

        result = chances.analyse(
            parsed,
            roll,
            rollouts,
            seed,
            every_roll=every_roll,
            progress=lambda done, total: show(1000 * done // total),
        )
    if json:
        print_json(result.as_json())
    else:
        _show(result)


def _percent(chance: float, error: float | None) -> str:
    return f"{chance:.2%}" + (f" +- {100 * error:.2f}" if error else "")


def _show(result: Analysis) -> None:
    from rich import box
    from rich.table import Column, Table

    from schluempfe.picture.text import LEGEND, LETTERS, draw
    from schluempfe.rules.events import effect
    from schluempfe.rules.players import seated
    from schluempfe.rules.story import choice

    position, roll, screen = result.position, result.roll, console()
    screen.print(draw(position, seated(position.players), "en"), LEGEND, sep="\n")
    chance = Column("Chance", justify="right", no_wrap=True)
    seats = Table("Player", "Smurfs", chance, "", box=box.SIMPLE_HEAD)
    for seat, hand in enumerate(position.smurfs):
        note = "has won" if seat == position.winner else ""
        if position.winner is None and seat == position.mover:
            note = "to roll"
        share = _percent(result.chances[seat], result.errors[seat] if result.errors else None)
        seats.add_row(f"{seat + 1} {LETTERS[seat]}", ",".join(map(str, hand)), share, note)
    screen.print(seats)
    if roll and result.moves:
        best = result.moves[0]
        behind = Column("Behind", justify="right", no_wrap=True)
        moves = Table(f"Roll {roll}", chance.copy(), behind, "", box=box.SIMPLE_HEAD)
        for each in result.moves:
            moves.add_row(
                str(each.move),
                _percent(each.chance, each.error),
                "" if each is best else f"{100 * (best.chance - each.chance):.2f}",
                str(choice(each.move, effect(position, roll, each.move))),
            )
        screen.print(moves)
        screen.print(f"{best.move}: {result.reason}")
    if result.best_moves:
        rolls = Table("Roll", "Best move", chance.copy(), "Why", box=box.SIMPLE_HEAD)
        for top in result.best_moves:
            rolls.add_row(top.roll, str(top.move), _percent(top.chance, top.error), top.reason)
        screen.print(rolls)
    if result.exact:
        screen.print("These chances are exact.")
    elif result.rollouts:
        screen.print(
            f"From {result.rollouts:,} games each between strong bots, +- one standard error; "
            f"{result.unfinished:,} unfinished. Seed {result.seed}."
        )
    else:
        screen.print("These chances are expert's estimates. --rollouts 1000 measures them.")
