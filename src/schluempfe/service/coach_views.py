"""The coach's answers, as the page receives them. These functions run in the thinker."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict, cast

from schluempfe.coach.findings import Grade, PlayerReview
from schluempfe.language import Phrase
from schluempfe.rules.events import effect
from schluempfe.rules.game import Game, Turn
from schluempfe.rules.notation import Move
from schluempfe.rules.position import Position
from schluempfe.rules.story import choice
from schluempfe.tables.protocol.state import Way
from schluempfe.tables.thinking import Steps
from schluempfe.tables.views.state import names


class MoveChance(TypedDict):
    move: str
    chance: float


class Hint(TypedDict):
    n: int
    moves: list[MoveChance]  # the best first
    reason: Phrase
    exact: bool


class Chances(TypedDict):
    position: str
    chances: Sequence[float]  # by seat
    exact: bool


class BetterMove(Way):
    label: Phrase


class ReviewedTurn(TypedDict):
    seat: int
    luck: float
    loss: float
    forced: bool
    grade: Grade | None
    best: NotRequired[BetterMove]
    reason: NotRequired[Phrase]


class TurningPoint(TypedDict):
    turn: int
    seat: int
    swing: float
    says: list[Phrase]


class Account(TypedDict):
    name: str
    start: float
    luck: float
    skill: float
    result: float
    own_luck: float
    lost: float
    gained: float
    drift: float
    decisions: int
    best_moves: int
    grades: dict[Grade, int]
    best_turn: int | None
    best_says: list[Phrase]
    accuracy: float | None
    ledger: list[tuple[Phrase, float]]


class Review(TypedDict):
    winner: int | None
    verdict: Phrase
    caveat: Phrase | None
    grades: dict[Grade, Phrase]
    chances: Sequence[Sequence[float]]  # before each turn and after the last, by seat
    turns: list[ReviewedTurn]
    turning_points: list[TurningPoint]
    players: list[Account]


def hint_view(position: Position, roll: str, number: int) -> Hint:
    from schluempfe.bots.judge import is_exact
    from schluempfe.coach.hint import hint

    advice = hint(position, roll)
    return {
        "n": number,
        "moves": [{"move": str(move), "chance": chance} for move, chance in advice.chances.items()],
        "reason": advice.reason,
        "exact": all(is_exact(position.after(move)) for move in advice.chances),
    }


def chances_view(position: Position) -> Chances:
    from schluempfe.coach.chances import analyse

    found = analyse(position)
    return {"position": str(position), "chances": found.chances, "exact": found.exact}


def review_view(game: Game) -> Steps[Review]:
    from schluempfe.coach.reasons import reason_for
    from schluempfe.coach.review import review_in_steps
    from schluempfe.coach.verdict import GRADE_NAMES, caveat, ledger, told, verdict

    found = yield from review_in_steps(game)
    players = names(game)

    def account(player: PlayerReview) -> Account:
        best = [] if player.best_turn is None else told(players, game.turn(player.best_turn))[1:]
        return cast(Account, vars(player) | {"ledger": ledger(player), "best_says": best})

    turns: list[ReviewedTurn] = []
    for each in found.turns:
        turn: ReviewedTurn = {
            "seat": each.seat,
            "luck": each.luck[each.seat],
            "loss": each.loss,
            "forced": each.forced,
            "grade": each.grade,
        }
        if each.loss:
            played = game.turn(each.turn)
            turn["best"] = _better(played, each.best)
            turn["reason"] = reason_for(played.position, played.roll, each.best, played.move)
            yield
        turns.append(turn)
    return {
        "winner": found.winner,
        "verdict": verdict(found, players),
        "caveat": caveat(found),
        "grades": GRADE_NAMES,
        "chances": found.chances,
        "turns": turns,
        "turning_points": [
            cast(TurningPoint, vars(point) | {"says": told(players, game.turn(point.turn))})
            for point in found.turning_points
        ],
        "players": list(map(account, found.players)),
    }


def _better(turn: Turn, best: Move) -> BetterMove:
    result = effect(turn.position, turn.roll, best)
    return {
        "origin": best.origin,
        "target": best.target,
        "fly": best.fly,
        "path": result.route.path if result.route else (),
        "route": result.route.kind if result.route else "pass",
        "way": result.route.way if result.route else None,
        "label": choice(best, result),
    }
