"""`schluempfe simulate`"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from schluempfe.cli.options import (
    BoardOption,
    JsonOption,
    RuleOption,
    SeedOption,
    SmurfsOption,
    console,
    print_json,
    progress_bar,
    rules_from,
    smurfs_from,
)

if TYPE_CHECKING:
    from schluempfe.study.summary import Simulation
    from schluempfe.study.tournament import Tournament

BOTS_HELP = "gentle, random, casual, greedy, strong, expert, or your own as module:name."
JobsOption = Annotated[int | None, typer.Option(help="Threads. [default: one a core]")]


def simulate(
    players: Annotated[str, typer.Option(metavar="A,B[,C,D]", help=BOTS_HELP)],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 1000,
    smurfs: SmurfsOption = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    swap: Annotated[
        bool, typer.Option("--swap", help="Play the same dice once with each bot beginning.")
    ] = False,
    losses: Annotated[
        bool, typer.Option("--losses", help="Report the winning chance lost per decision.")
    ] = False,
    less_luck: Annotated[
        bool, typer.Option("--less-luck", help="Report the shares with the luck taken off.")
    ] = False,
    csv: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, writable=True, help="Write a row a game."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each game, for review.")
    ] = None,
    board: BoardOption = "classic",
    rule: RuleOption = None,
    json: JsonOption = False,
) -> None:
    """Play bots against each other; the first turn goes round the seats."""
    from schluempfe.bots.custom import import_bot
    from schluempfe.files import write_whole

    rules, bots = rules_from(board, rule), [import_bot(name) for name in players.split(",")]
    if csv and not os.access(csv.parent, os.W_OK):  # before the games, which may take hours
        raise typer.BadParameter("Its folder is missing or read-only.", param_hint="--csv")
    with progress_bar("Playing", games) as progress:
        from schluempfe.study import records, simulation

        result = simulation.simulate(
            bots,
            games,
            rules,
            seed,
            threads_from(jobs),
            smurfs=smurfs_from(smurfs, len(bots)),
            swap=swap,
            records=csv is not None,
            losses=losses,
            less_luck=less_luck,
            save=save,
            progress=progress,
        )
    if csv and result.records:
        write_whole(csv, records.csv_pieces(result.records))
    if json:
        print_json(result.as_json())
    else:
        _show(result)


def threads_from(jobs: int | None) -> int:
    return (os.cpu_count() or 1) if jobs is None else jobs


def conditions(result: Simulation | Tournament) -> Iterator[str]:
    """What a reader needs to know to repeat a run, beyond its command."""
    for name, weights in dict(zip(result.players, result.weights, strict=True)).items():
        if weights:
            yield f"Weights of {name}: {weights}."
    yield f"Seed {result.seed}."


def _share(share: float, interval: tuple[float, float]) -> tuple[str, str]:
    return f"{share:.2%}", "{:.2%} to {:.2%}".format(*interval)


def _show(result: Simulation) -> None:
    from rich import box
    from rich.table import Column, Table

    titles = ["Wins", "Share", "95% interval"] + ["Points lost a decision"] * bool(result.decisions)
    table = Table("Bot", *(Column(title, justify="right") for title in titles), box=box.SIMPLE_HEAD)
    for seat, (name, wins) in enumerate(zip(result.players, result.wins, strict=True)):
        lost = [f"{100 * result.chance_lost[seat]:.3f}"] if result.chance_lost else []
        won = _share(wins / result.games, result.intervals[seat])
        table.add_row(f"{seat + 1} {name}", f"{wins:,}", *won, *lost)
        if result.shares_less_luck and result.intervals_less_luck:
            won = _share(result.shares_less_luck[seat], result.intervals_less_luck[seat])
            table.add_row("  less luck", "", *won)
    console().print(table)
    low, high = result.turns_interval
    print(
        f"{result.games:,} games of {result.mean_turns:.1f} turns on average "
        f"({low:.1f} to {high:.1f}), {result.unfinished:,} unfinished.",
        f"{result.seconds:.2f} s, {result.turns / result.seconds:,.0f} turns a second.",
        *conditions(result),
        sep="\n",
    )
