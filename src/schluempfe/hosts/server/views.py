"""A game as the page receives it. docs/protocol.md describes each shape."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from pydantic_core import to_json

from schluempfe.hosts.server.match import Match, face_text
from schluempfe.language import Phrase
from schluempfe.rules import story
from schluempfe.rules.boards.board import Board
from schluempfe.rules.events import Blocked, Effect, blocked, effect
from schluempfe.rules.game import Game, Turn
from schluempfe.rules.notation import Move
from schluempfe.rules.opening import FLY_FACE
from schluempfe.rules.position import Position

Json = dict[str, Any]


def encode(message: object) -> str:
    return to_json(message, fallback=Phrase.as_json).decode()


def names(game: Game) -> list[story.Name]:
    return [story.name_of(player) for player in game.players]


def faces(board: Board) -> dict[str, float]:
    """The die's distinct faces, with their odds."""
    sides = (*board.die, FLY_FACE)
    return {face_text(face): count / len(sides) for face, count in Counter(sides).items()}


def position_view(position: Position) -> Json:
    return {
        "text": str(position),
        "smurfs": position.smurfs,
        "fly": position.fly,
        "mover": position.mover,
        "winner": position.winner,
    }


def state_view(match: Match, events: Sequence[Json] = ()) -> Json:
    game, phase = match.game, match.phase
    position, players = game.position, len(game.players)
    roll = game.open_roll if phase == "move" else None
    moves, closed = [], []
    if roll:
        for move in position.moves(roll):
            result = effect(position, roll, move)
            moves.append({**_move_view(move, result), "label": story.choice(move, result)})
        closed = [_blocked_view(each) for each in blocked(position, roll)]
    correction = match.correction()
    return {
        "type": "state",
        "n": match.number,
        "phase": phase,
        "actor": match.actor,
        "turn": game.turn_count,
        "position": position_view(position),
        "opening": match.opening if game.turn_count < players else (),
        "roll": roll,
        "moves": moves,
        "blocked": closed,
        "undoable": [s for s in range(players) if (s - game.first) % players < game.turn_count],
        "correctable": correction and correction[0],
        "events": events,
    }


def _move_view(move: Move, result: Effect) -> Json:
    route = result.route
    return {
        "move": str(move),
        "fly": move.fly,
        "origin": move.origin,
        "target": move.target,
        "path": route.path if route else (),
        "route": route.kind if route else "pass",
        "way": route.way if route else None,
        "cured": result.cured,
        "stung": result.stung,
        "blackened": result.blackened,
        "home": result.home,
    }


def _blocked_view(closed: Blocked) -> Json:
    piece, route = closed
    return {
        "fly": piece.fly,
        "origin": piece.field,
        "target": route.target,
        "path": route.path,
        "route": route.kind,
        "way": route.way,
        "obstacle": route.obstacle,
        "why": story.why_not(closed),
    }


def _move_event(game: Game, index: int, turn: Turn, result: Effect) -> Json:
    seat = turn.position.mover
    return {
        "kind": "move",
        "seat": seat,
        "turn": index,
        "roll": turn.roll,
        "says": story.played(names(game), seat, turn.move, result),
        **_move_view(turn.move, result),
    }


def events_of(match: Match, action: str, seat: int) -> list[Json]:
    """What to tell about the action that has just been applied."""
    game = match.game
    kind, _, value = action.partition(" ")
    name = story.name_of(game.players[seat])
    if kind == "roll":
        return _roll_event(game, again=False)
    if kind == "move":
        turn = game.turn(-1)
        event = _move_event(game, game.turn_count - 1, turn, effect(*turn))
        return [event, *_roll_event(game, again=True)]
    if kind == "undo":
        says = Phrase("{name} takes a move back.", name=name)
        return [{"kind": "undo", "seat": seat, "turn": game.turn_count, "says": [says]}]
    if kind != "face":
        says = Phrase("{name} corrects the die.", name=name)
        return [{"kind": "unroll", "seat": seat, "says": [says]}]
    if value == "F":
        says = Phrase("{name} rolls the fly.", name=name)
    else:
        says = Phrase("{name} rolls a {pips}.", name=name, pips=int(value))
    events: list[Json] = [{"kind": "face", "seat": seat, "face": value, "says": [says]}]
    if match.phase != "opening":
        says = Phrase("{name} begins.", name=names(game)[game.first])
        events.append({"kind": "begin", "seat": game.first, "says": [says]})
    return events


def _roll_event(game: Game, again: bool) -> list[Json]:
    roll, seat = game.open_roll, game.position.mover
    if roll is None or game.position.winner is not None:
        return []
    says = [story.rolled(story.name_of(game.players[seat]), roll)]
    return [{"kind": "roll", "seat": seat, "roll": roll, "again": again, "says": says}]


def turns_view(game: Game, start: int, count: int) -> Json:
    total = game.turn_count
    start = min(start, total) if start >= 0 else max(total + start, 0)
    turns = []
    for index in range(start, min(start + count, total)):
        turn = game.turn(index)
        result = effect(*turn)
        rolled = story.rolled(names(game)[turn.position.mover], turn.roll)
        event = _move_event(game, index, turn, result)
        turns.append({**event, "after": position_view(result.after), "rolled": rolled})
    before = game.turn(start).position if start < total else game.position
    return {"total": total, "start": start, "before": position_view(before), "turns": turns}


def dice_view(game: Game) -> Json:
    """How often each seat's turn began with each face."""
    odds = faces(game.rules.board)
    seen: list[Counter[str]] = [Counter() for _ in game.players]
    for position, roll, _ in game.turns:
        seen[position.mover]["F" if roll.fly else roll] += 1
    if game.open_roll and game.position.winner is None:
        seen[game.position.mover]["F" if game.open_roll.fly else game.open_roll] += 1
    seats = [
        {
            "total": counts.total(),
            "counts": [counts[face] for face in odds],
            "expected": [counts.total() * chance for chance in odds.values()],
        }
        for counts in seen
    ]
    return {"faces": list(odds), "odds": list(odds.values()), "seats": seats}
