"""`schluempfe tournament`"""

from math import comb
from typing import Annotated

import typer

from schluempfe.cli.options import (
    BoardOption,
    JsonOption,
    RuleOption,
    SeedOption,
    SmurfsOption,
    print_json,
    progress_bar,
    rules_from,
    smurfs_from,
)
from schluempfe.cli.simulate import BOTS_HELP, JobsOption, conditions, threads_from


def tournament(
    players: Annotated[str, typer.Option(metavar="A,B,C,...", help=BOTS_HELP)],
    games: Annotated[int, typer.Option(help="How many games each pair plays; even.")] = 1000,
    smurfs: SmurfsOption = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    board: BoardOption = "classic",
    rule: RuleOption = None,
    json: JsonOption = False,
) -> None:
    """Play every pair of bots, on the same dice with the seats swapped."""
    from schluempfe.bots.custom import import_bot

    rules, bots = rules_from(board, rule), [import_bot(name) for name in players.split(",")]
    counts, threads = smurfs_from(smurfs, len(bots)), threads_from(jobs)
    with progress_bar("Playing", games * comb(len(bots), 2)) as progress:
        from schluempfe.study.tournament import tournament as play

        result = play(bots, games, rules, seed, threads, smurfs=counts, progress=progress)
    if json:
        return print_json(result.as_json())
    print(
        result,
        "",
        f"How often each row won in {result.games:,} games a pair, with 95% intervals; "
        f"{result.unfinished:,} unfinished.",
        *conditions(result),
        sep="\n",
    )
