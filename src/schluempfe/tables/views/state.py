"""The game as it stands, and what has just happened in it."""

from collections import Counter
from collections.abc import Sequence

from schluempfe.language import Phrase
from schluempfe.rules import story
from schluempfe.rules.boards.board import Board
from schluempfe.rules.events import Blocked, Effect, blocked, effect
from schluempfe.rules.game import Game, Turn
from schluempfe.rules.notation import Move
from schluempfe.rules.opening import FLY_FACE
from schluempfe.rules.position import Position
from schluempfe.tables.journal import Journal, face_text
from schluempfe.tables.protocol import state as shape


def names(game: Game) -> list[story.Name]:
    return [story.name_of(player) for player in game.players]


def faces(board: Board) -> dict[str, float]:
    """The die's distinct faces, with their odds."""
    sides = (*board.die, FLY_FACE)
    return {face_text(face): count / len(sides) for face, count in Counter(sides).items()}


def position_view(position: Position) -> shape.Position:
    return {
        "text": str(position),
        "smurfs": position.smurfs,
        "fly": position.fly,
        "mover": position.mover,
        "winner": position.winner,
    }


def state_view(journal: Journal, events: Sequence[shape.Happening] = ()) -> shape.State:
    game, roll, correction = journal.game, journal.open_roll, journal.correction()
    position, players = game.position, len(game.players)
    moves: list[shape.Offer] = []
    if roll:
        for move in position.moves(roll):
            result = effect(position, roll, move)
            moves.append({**_move_view(move, result), "label": story.choice(move, result)})
    return {
        "type": "state",
        "n": journal.number,
        "phase": journal.phase,
        "actor": journal.actor,
        "turn": game.turn_count,
        "position": position_view(position),
        "opening": journal.opening if game.turn_count < players else (),
        "roll": roll,
        "moves": moves,
        "blocked": [_blocked_view(each) for each in blocked(position, roll)] if roll else [],
        "undoable": [s for s in range(players) if (s - game.first) % players < game.turn_count],
        "taken_back": journal.taken_back,
        "correctable": correction.seat if correction else None,
        "correction": correction.of if correction else None,
        "events": events,
    }


def _move_view(move: Move, result: Effect) -> shape.Move:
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


def _blocked_view(closed: Blocked) -> shape.Blocked:
    piece, route = closed.piece, closed.route
    return {
        "fly": piece.fly,
        "origin": piece.field,
        "target": route.target,
        "path": route.path,
        "route": route.kind,
        "way": route.way,
        "obstacle": route.obstacle or "lap",
        "why": story.why_not(closed),
    }


def move_event(game: Game, index: int, turn: Turn, result: Effect) -> shape.Moved:
    seat = turn.position.mover
    return {
        "kind": "move",
        "seat": seat,
        "turn": index,
        "roll": turn.roll,
        "says": story.played(names(game), seat, turn.move, result),
        **_move_view(turn.move, result),
    }


def events_of(journal: Journal, action: str, seat: int) -> list[shape.Happening]:
    """What to tell about the action that has just been applied."""
    game = journal.game
    name = story.name_of(game.players[seat])
    match action.split(" "):
        case ["roll", *_]:
            return _roll_event(journal, again=False)
        case ["move", _]:
            turn = game.turn(-1)
            event = move_event(game, game.turn_count - 1, turn, effect(*turn))
            return [event, *_roll_event(journal, again=True)]
        case ["undo", _]:
            says = Phrase("{name} takes a move back.", name=name)
            return [{"kind": "undo", "seat": seat, "turn": game.turn_count, "says": [says]}]
        case ["face", face, *_]:
            return _throw_events(journal, seat, face)
    says = Phrase("{name} corrects the die.", name=name)
    return [{"kind": "unroll", "seat": seat, "turn": game.turn_count, "says": [says]}]


def _throw_events(journal: Journal, seat: int, face: str) -> list[shape.Happening]:
    game = journal.game
    name = story.name_of(game.players[seat])
    if face == "F":
        says = Phrase("{name} rolls the fly.", name=name)
    else:
        says = Phrase("{name} rolls a {pips}.", name=name, pips=int(face))
    events: list[shape.Happening] = [{"kind": "face", "seat": seat, "face": face, "says": [says]}]
    if journal.phase != "opening":
        says = Phrase("{name} begins.", name=names(game)[game.first])
        events.append({"kind": "begin", "seat": game.first, "says": [says]})
    return events


def _roll_event(journal: Journal, again: bool) -> list[shape.Happening]:
    roll, seat = journal.open_roll, journal.game.position.mover
    if roll is None:
        return []
    says = [story.rolled(story.name_of(journal.game.players[seat]), roll)]
    return [{"kind": "roll", "seat": seat, "roll": roll, "again": again, "says": says}]
