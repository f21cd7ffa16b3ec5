"""What would help a game that hardly ends. Each change is tried before it is advised."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from schluempfe.language import Phrase
from schluempfe.rules.boards.board import Board
from schluempfe.rules.house import HOUSE_RULES
from schluempfe.rules.position import SmurfCounts
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.validation import BoardError
from schluempfe.study.length import ENDLESS_TURNS, Seats, mean_turns

_MOST = 2  # pieces of advice
_CLEAR_GAIN = ENDLESS_TURNS / 2  # so that a lucky sample does not pass for a remedy


def remedies(rules: Rules, seats: Seats, smurfs: SmurfCounts = None) -> list[Phrase]:
    """One or two sentences. They take several times as long to find as the minutes do."""
    helpful = (
        advice
        for advice, changed, fewer in _changes(rules, smurfs)
        if (mean_turns(changed, seats, fewer) or ENDLESS_TURNS) < _CLEAR_GAIN
    )
    return [*islice(helpful, _MOST)] or [
        Phrase("Try a shorter board, with more flowers and less river.")
    ]


def _changes(rules: Rules, smurfs: SmurfCounts) -> Iterator[tuple[Phrase, Rules, SmurfCounts]]:
    board, house = rules.board, dict(rules.house)
    edits = [(advice, keys, house) for advice, keys in _board_edits(board)]
    for name, rule in HOUSE_RULES.items():
        for value in rule.values.keys() - {house[name]}:
            advice = Phrase("This house rule would help: {rule}", rule=rule.values[value])
            edits.append((advice, {}, house | {name: value}))
    for advice, keys, changed in edits:
        try:
            yield advice, Rules(board.replace(**keys), **changed), smurfs
        except BoardError:
            continue  # the change would make a trap
    yield Phrase("It would help to play with two Smurfs each."), rules, 2
    yield Phrase("It would help to play with one Smurf each."), rules, 1


def _board_edits(board: Board) -> Iterator[tuple[Phrase, dict[str, Any]]]:
    # Just before the village, where a cured Smurf has little time to be stung again.
    taken = {*board.cures, *board.river, board.fly}
    if free := [field for field in board.stretches["main"] if field not in taken]:
        advice = Phrase("An owl on field {field} would help.", field=free[-1])
        yield advice, {"papa": (*board.papa, free[-1])}
    if 1 not in board.die:
        yield Phrase("A 1 on the die would help."), {"die": (1, *board.die)}
    if board.river:
        yield Phrase("Less river would help."), {"river": ()}
