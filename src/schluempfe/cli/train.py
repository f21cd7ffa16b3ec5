"""`schluempfe train`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from schluempfe.cli.options import (
    BoardOption,
    JsonOption,
    RuleOption,
    console,
    print_json,
    progress_bar,
    rules_from,
)
from schluempfe.language import Phrase, SchluempfeError, quoted

if TYPE_CHECKING:
    from schluempfe.bots.training.run import Outcome, Plan


def train(
    players: Annotated[
        str, typer.Option(metavar="2,3,4", help="The numbers of players to learn for.")
    ] = "2,3,4",
    positions: Annotated[
        int, typer.Option(min=1, max=10**12, help="How many to learn from, for each of them.")
    ] = 5_000_000,
    seed: Annotated[int | None, typer.Option(min=0, help="Makes the run repeatable.")] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start from the general weights, not the best so far.")
    ] = False,
    general: Annotated[
        bool, typer.Option("--general", help="Learn weights for any board, from nothing.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Put the weights here, not into use.")
    ] = None,
    board: BoardOption = "classic",
    rule: RuleOption = None,
    json: JsonOption = False,
) -> None:
    """Teach strong and expert a board and its house rules by self-play.

    They use the result from then on, if it clearly beats what they had. After an interruption, the
    same command goes on where it stopped.
    """
    counts = list(dict.fromkeys(part.strip() for part in players.split(",")))
    if not set(counts) <= {"2", "3", "4"}:
        raise SchluempfeError(
            Phrase("Give numbers of players like 2 or 2,3,4, not {text}.", text=quoted(players))
        )
    if general and not output:
        raise SchluempfeError(Phrase("General weights need a folder: add --output."))
    rules = rules_from(board, rule)
    if output:
        output.mkdir(parents=True, exist_ok=True)

    from schluempfe.bots.training.run import Plan

    plans = [Plan(rules, int(count), positions, seed, fresh) for count in counts]
    if general:
        plans = [Plan(None, None, positions, seed)]
    outcomes = [_run(plan, output) for plan in plans]
    for plan in plans:
        plan.checkpoint.unlink(missing_ok=True)
    if json:
        print_json({"trained": [outcome._asdict() for outcome in outcomes]})
    else:
        for outcome in outcomes:
            console().print(_summary(outcome), soft_wrap=True)


def _run(plan: Plan, output: Path | None) -> Outcome:
    from schluempfe.bots.training import run as training

    title, screen = f"{plan.players or 'Any number of'} players", console(stderr=True)
    tenths = -1
    try:
        with progress_bar(title, plan.positions) as bar:

            def progress(done: int) -> None:
                nonlocal tenths
                bar(done)
                # A log file gets no bar, but a long run should not look dead there.
                if not screen.is_terminal and tenths < (tenths := done * 10 // plan.positions):
                    screen.print(f"{title}: {done:,} of {plan.positions:,} positions")

            return training.train(plan, progress, output)
    except KeyboardInterrupt:
        screen.print("Stopped. Run the same command again to go on from here.")
        raise


def _summary(outcome: Outcome) -> str:
    result = f"Saved as {outcome.file}." if outcome.file else "The weights in use stay."
    if outcome.players is None:
        return f"Seed {outcome.seed}. {result}"
    return (
        f"{outcome.players} players, seed {outcome.seed}: the new weights win {outcome.share:.1%} "
        f"± {outcome.margin:.1%} against the old; {1 / outcome.players:.1%} is even. {result}"
    )
