"""The coach's answers, as the page receives them. These functions run in the worker process."""

from schluempfe.hosts.server.views import Json, encode, names
from schluempfe.rules.events import effect
from schluempfe.rules.game import Game, Turn
from schluempfe.rules.notation import Move
from schluempfe.rules.position import Position
from schluempfe.rules.story import choice


def hint_view(position: Position, roll: str) -> Json:
    from schluempfe.bots.judge import is_exact
    from schluempfe.coach.hint import hint

    advice = hint(position, roll)
    return {
        "moves": [{"move": str(move), "chance": chance} for move, chance in advice.chances.items()],
        "reason": advice.reason,
        "exact": all(is_exact(position.after(move)) for move in advice.chances),
    }


def chances_view(position: Position) -> Json:
    from schluempfe.coach.chances import analyse

    found = analyse(position)
    return {"position": str(position), "chances": found.chances, "exact": found.exact}


def review_text(saved: str) -> str:
    """As JSON text, so that the server's own process has nothing left to do."""
    from schluempfe.coach.reasons import reason_for
    from schluempfe.coach.review import review
    from schluempfe.coach.verdict import GRADE_NAMES, ledger, told, verdict

    game = Game.loads(saved)
    found, players = review(game), names(game)

    def explained(turn: Turn, best: Move) -> Json:
        position, roll, move = turn
        result = effect(position, roll, best)
        way = {"origin": best.origin, "target": best.target, "fly": best.fly}
        return {
            "best": way
            | {"path": result.route and result.route.path, "label": choice(best, result)},
            "reason": reason_for(position, roll, best, move),
        }

    turns = [
        {
            "seat": each.seat,
            "luck": each.luck[each.seat],
            "loss": each.loss,
            "forced": each.forced,
            "grade": each.grade,
            **(explained(game.turn(each.turn), each.best) if each.loss else {}),
        }
        for each in found.turns
    ]
    return encode(
        {
            "winner": found.winner,
            "verdict": verdict(found, players),
            "grades": GRADE_NAMES,
            "chances": found.chances,
            "turns": turns,
            "turning_points": [
                vars(point) | {"says": told(players, game.turn(point.turn))}
                for point in found.turning_points
            ],
            "players": [vars(player) | {"ledger": ledger(player)} for player in found.players],
        }
    )
