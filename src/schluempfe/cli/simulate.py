"""`schluempfe simulate`"""

import os
from pathlib import Path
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
    from schluempfe.study.simulation import Simulation


def simulate(
    players: Annotated[
        str,
        typer.Option(metavar="A,B[,C,D]", help="random, greedy, strong, expert or module:Class."),
    ],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    seed: SeedOption = None,
    jobs: Annotated[int | None, typer.Option(help="Threads. [default: one a core]")] = None,
    swap: Annotated[
        bool, typer.Option("--swap", help="Play the same dice once with each bot beginning.")
    ] = False,
    losses: Annotated[
        bool, typer.Option("--losses", help="Report the winning chance lost per decision.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each game, for review.")
    ] = None,
    board: BoardOption = "classic",
    rule: RuleOption = None,
    json: JsonOption = False,
) -> None:
    """Play bots against each other; the first turn goes round the seats."""
    from dataclasses import asdict

    from schluempfe.bots.custom import import_bot

    rules, bots = rules_from(board, rule), [import_bot(name) for name in players.split(",")]
    with progress_bar("Playing", games) as progress:
        from schluempfe.study import simulation

        threads = (os.cpu_count() or 1) if jobs is None else jobs
        result = simulation.simulate(
            bots,
            games,
            rules,
            seed,
            threads,
            swap=swap,
            losses=losses,
            save=save,
            progress=progress,
        )
    if json:
        print_json(asdict(result))
    else:
        _show(result)


def _show(result: "Simulation") -> None:
    from rich import box
    from rich.table import Column, Table

    titles = ["Wins", "Share", "95% interval"] + ["Points lost a decision"] * bool(result.decisions)
    table = Table("Bot", *(Column(title, justify="right") for title in titles), box=box.SIMPLE_HEAD)
    for seat, (name, wins) in enumerate(zip(result.players, result.wins, strict=True)):
        low, high = result.intervals[seat]
        lost = [f"{100 * result.chance_lost[seat]:.3f}"] if result.chance_lost else []
        share = f"{wins / result.games:.2%}"
        table.add_row(f"{seat + 1} {name}", f"{wins:,}", share, f"{low:.2%} to {high:.2%}", *lost)
    screen = console()
    screen.print(table)
    screen.print(
        f"{result.games:,} games of {result.turns / result.games:.1f} turns on average, "
        f"{result.unfinished:,} unfinished. Seed {result.seed}.\n"
        f"{result.seconds:.2f} s, {result.turns / result.seconds:,.0f} turns a second."
    )
