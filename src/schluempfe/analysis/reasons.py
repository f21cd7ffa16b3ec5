"""Why a move is good, in a child's words.

A reason is a measure of a move, with a sentence that is true of a move that no other move beats
by that measure. The evaluation chooses the move; a reason only names something in its favour.
"""

from collections.abc import Callable

from schluempfe.analysis.outlook import Outlook, reach
from schluempfe.language import Phrase
from schluempfe.rules.kernel import START, VILLAGE
from schluempfe.rules.notation import Move
from schluempfe.rules.position import Position

Reason = tuple[Callable[[Outlook], float], Phrase]


def _hits(look: Outlook) -> int:
    """The others' Smurfs that turn black, if none of the player's own do."""
    return 0 if look.own_blackened else look.their_blackened


def _escapes_fly(look: Outlook) -> bool:
    return _avoids_fly(look) and look.move.origin in look.before.fly


def _avoids_fly(look: Outlook) -> bool:
    return look.walks_blue and look.move.target not in look.threats.fly


def _escapes_black(look: Outlook) -> bool:
    was_hunted = look.move.origin in look.before.black
    return look.walks_blue and was_hunted and look.move.target not in look.threats.black


def _hunts(look: Outlook) -> bool:
    if look.move.fly or not (look.walker and look.walker.black):
        return False
    prey = set(look.their_blue) - look.board.cures
    return not prey.isdisjoint(reach(look.rules, look.walker))


def _nears_cure(look: Outlook) -> bool:
    if not (look.walker and look.walker.black) or look.own_blackened:
        return False
    return not look.board.cures.isdisjoint(reach(look.rules, look.walker))


def _nears_village(look: Outlook) -> bool:
    return look.walker is not None and VILLAGE in reach(look.rules, look.walker)


def _danger(look: Outlook) -> int:
    threats = look.threats
    return sum(threats.fly.get(field, 0) + threats.black[field] for field in look.blue)


def _blackening_is_less(measure: Callable[[Outlook], float]) -> Callable[[Outlook], float]:
    """A Smurf that has turned black is out of danger too, but that is nothing to praise."""
    return lambda look: float("-inf") if look.own_blackened else measure(look)


def _moves_end(look: Outlook, pick: Callable[..., int]) -> bool:
    """Whether the Smurf nearest to the village (`min`) or farthest from it (`max`) walks on."""
    steps, move = look.board.steps, look.move
    if move.fly or steps[move.target] >= steps[move.origin]:
        return False
    all_steps = {steps[piece.field] for piece in look.started}
    return len(all_steps) > 1 and steps[move.origin] == pick(all_steps)


# What happens at once.
EVENTS: tuple[Reason, ...] = (
    (lambda look: look.effect.after.winner is not None, Phrase("This move wins the game!")),
    (lambda look: look.effect.cured, Phrase("Your Smurf turns blue again.")),
    (
        lambda look: look.effect.stung and _hits(look) > 0,
        Phrase("The fly stings someone else's Smurf, and none of yours."),
    ),
    (
        lambda look: not look.effect.stung and _hits(look) > 0,
        Phrase("Your black Smurf turns someone else's Smurf black."),
    ),
    (lambda look: look.effect.home, Phrase("Your Smurf is safe in the village.")),
    (lambda look: not look.own_blackened, Phrase("This way, none of your Smurfs turns black.")),
    (lambda look: -look.own_blackened, Phrase("This way, the fewest of your Smurfs turn black.")),
    (lambda look: look.their_blackened, Phrase("This turns the most of the others' Smurfs black.")),
)

# What can happen with the next roll.
PROSPECTS: tuple[Reason, ...] = (
    (
        lambda look: look.walks_blue and look.move.target in look.board.cures,
        Phrase("On this field, nothing can turn your Smurf black."),
    ),
    (_escapes_fly, Phrase("Your Smurf gets out of the fly's reach.")),
    (_escapes_black, Phrase("Your Smurf gets away from the others' black Smurfs.")),
    (_nears_cure, Phrase("From there, one roll can take your black Smurf to a cure.")),
    (
        _blackening_is_less(lambda look: look.threats.fly.keys().isdisjoint(look.blue)),
        Phrase("Then none of your blue Smurfs is in the fly's reach."),
    ),
    (
        _blackening_is_less(lambda look: look.threats.black.keys().isdisjoint(look.blue)),
        Phrase("Then none of your blue Smurfs is in reach of the others' black ones."),
    ),
    (
        lambda look: look.move.fly and not look.threats.fly.keys().isdisjoint(look.their_blue),
        Phrase("From there, the fly can reach someone else's blue Smurf."),
    ),
    (
        _blackening_is_less(lambda look: -_danger(look)),
        Phrase("This leaves your blue Smurfs in the least danger for now."),
    ),
    (_hunts, Phrase("From there, your black Smurf can catch someone else's blue one.")),
    (_nears_village, Phrase("From there, one roll can take your Smurf into the village.")),
)

# What pays in the long run.
PLANS: tuple[Reason, ...] = (
    (
        lambda look: not look.move.fly and getattr(look.effect.route, "kind", "") != "lap",
        Phrase("This saves you another lap."),
    ),
    (
        lambda look: sum(field in look.board.cures for field in look.blue),
        Phrase("This keeps the most of your Smurfs safe on a cure."),
    ),
    (
        lambda look: not look.move.fly and len(set(look.blue) - {START}) == _on_the_way(look) > 1,
        Phrase("Your blue Smurfs walk apart, so one sting cannot get two."),
    ),
    (
        lambda look: -sum(look.board.steps[piece.field] for piece in look.own),
        Phrase("This is the shortest way to the village."),
    ),
    (
        lambda look: look.walker is not None and look.walker.black and not look.own_blackened,
        Phrase("Your black Smurf walks on towards a cure."),
    ),
    (
        lambda look: look.walks_blue and look.move.origin == START,
        Phrase("This gets another of your Smurfs going."),
    ),
    (
        lambda look: look.walks_blue and _moves_end(look, min),
        Phrase("Your front Smurf gets nearer to the village."),
    ),
    (
        lambda look: look.walks_blue and _moves_end(look, max),
        Phrase("Your Smurf at the back catches up."),
    ),
    (lambda look: START in look.blue, Phrase("On the start, your other Smurf can wait in safety.")),
)


def _on_the_way(look: Outlook) -> int:
    return sum(field != START for field in look.blue)


def reason_for(position: Position, roll: str | int, best: Move, rival: Move | None) -> Phrase:
    """What speaks for the best move and not for its rival, or better still, for no other move."""
    if rival is None:
        if best.is_pass:
            return Phrase("You cannot move with this roll.")
        return Phrase("This is your only move.")
    known = position.rules.roll(roll)
    looks = {move: Outlook(position, known, move) for move in position.moves(known)}
    for reasons in (EVENTS, PROSPECTS, PLANS):
        fitting = []
        for measure, sentence in reasons:
            scores = {move: measure(look) for move, look in looks.items()}
            if scores[rival] < scores[best] == max(scores.values()):
                fitting.append((list(scores.values()).count(scores[best]), sentence))
        if fitting:
            return min(fitting, key=lambda each: each[0] > 1)[1]
    return Phrase("In the long run, this move gives you the best chance.")
