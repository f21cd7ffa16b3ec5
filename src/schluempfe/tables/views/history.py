"""The turns that have been played, and how the die fell."""

from collections import Counter

from schluempfe.rules import story
from schluempfe.rules.events import effect
from schluempfe.rules.game import Game
from schluempfe.rules.position import Position
from schluempfe.tables.protocol.state import Dice, SeatDice, Turn, Turns
from schluempfe.tables.refusal import moved_on
from schluempfe.tables.views.state import faces, move_event, names, position_view


def position_at(game: Game, turn: int) -> Position:
    """The position once so many turns are played. They may have been taken back meanwhile."""
    if turn > game.turn_count:
        raise moved_on()
    return game.turn(turn).position if turn < game.turn_count else game.position


def turns_view(game: Game, start: int, count: int) -> Turns:
    """A negative start counts from the end."""
    total = game.turn_count
    start = min(start, total) if start >= 0 else max(total + start, 0)
    turns: list[Turn] = []
    for index in range(start, min(start + count, total)):
        turn = game.turn(index)
        result = effect(*turn)
        rolled = story.rolled(names(game)[turn.position.mover], turn.roll)
        event = move_event(game, index, turn, result)
        turns.append({**event, "after": position_view(result.after), "rolled": rolled})
    before = position_at(game, start)
    return {"total": total, "start": start, "before": position_view(before), "turns": turns}


def dice_view(game: Game) -> Dice:
    odds = faces(game.rules.board)
    seen: list[Counter[str]] = [Counter() for _ in game.players]
    for position, roll, _ in game.turns:
        seen[position.mover]["F" if roll.fly else roll] += 1
    if game.open_roll and game.position.winner is None:
        seen[game.position.mover]["F" if game.open_roll.fly else game.open_roll] += 1
    seats: list[SeatDice] = [
        {
            "total": counts.total(),
            "counts": [counts[face] for face in odds],
            "expected": [counts.total() * chance for chance in odds.values()],
        }
        for counts in seen
    ]
    return {"faces": list(odds), "odds": list(odds.values()), "seats": seats}
