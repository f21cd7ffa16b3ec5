"""Why a move is good, in a child's words.

A reason is a measure of a move, with a sentence that is true of a move that no other move beats
by that measure. The evaluation chooses the move; a reason only names something in its favour,
and then what it costs.
"""

from collections.abc import Callable
from math import inf

from schluempfe.coach.costs import with_costs
from schluempfe.coach.outlook import Outlook, distance, landings
from schluempfe.language import Phrase
from schluempfe.rules.kernel import START, VILLAGE
from schluempfe.rules.notation import Move
from schluempfe.rules.position import Position

Reason = tuple[Callable[[Outlook], float], Phrase]


def _hits(look: Outlook) -> int:
    """The others' Smurfs that turn black, if none of the player's own do."""
    return 0 if look.own_blackened else look.their_blackened


def _escapes_fly(look: Outlook) -> bool:
    was_hunted = look.move.origin in look.before.fly
    return look.walks_blue and was_hunted and look.move.target not in look.threats.fly


def _escapes_black(look: Outlook) -> bool:
    was_hunted = look.move.origin in look.before.black
    return look.walks_blue and was_hunted and look.move.target not in look.threats.black


def _hunts(look: Outlook) -> bool:
    if not (look.walker and look.walks_black):
        return False
    prey = set(look.their_blue) - look.board.cures
    return not prey.isdisjoint(landings(look.rules, look.walker))


def _cure_is_near(look: Outlook) -> bool:
    """Whether one roll can cure the Smurf that has moved, if it is black or turns black."""
    if look.walker is None or look.walker.field in look.board.cures:
        return False
    return not look.board.cures.isdisjoint(landings(look.rules, look.walker._replace(black=True)))


def _nears_village(look: Outlook) -> bool:
    return look.walker is not None and VILLAGE in landings(look.rules, look.walker)


def _danger(look: Outlook) -> int:
    threats = look.threats
    return sum(threats.fly.get(field, 0) + threats.black[field] for field in look.blue)


def _unharmed(measure: Callable[[Outlook], float]) -> Callable[[Outlook], float]:
    """A Smurf that has turned black is out of danger too, but that is nothing to praise."""
    return lambda look: -inf if look.own_blackened else measure(look)


def _walks_to_cure(look: Outlook) -> bool:
    old, new = (distance(look.board, field, look.board.cures) for field in look.move[:2])
    return look.walks_black and new < old


def _crosses_river(look: Outlook) -> bool:
    route = look.effect.route
    return look.walks_on and route is not None and not set(route.path).isdisjoint(look.board.river)


def _flight(look: Outlook, fields: list[int]) -> float:
    """How far the fly has to go to sting a Smurf on one of the fields."""
    return distance(look.board, look.effect.after.fly, set(fields) - look.board.cures)


def _walk_apart(look: Outlook) -> bool:
    fields = [field for field in look.blue if field != START]
    return not look.move.fly and len(set(fields)) == len(fields) > 1


def _moves_end(look: Outlook, pick: Callable[..., int]) -> bool:
    """Whether the Smurf nearest to the village (`min`) or farthest from it (`max`) walks on.

    A black Smurf cannot go in, so it never counts as getting nearer.
    """
    steps, move = look.board.steps, look.move
    if not (look.walks_on and look.walks_blue):
        return False
    all_steps = {steps[piece.field] for piece in look.started}
    return len(all_steps) > 1 and steps[move.origin] == pick(all_steps)


# What happens at once.
EVENTS: tuple[Reason, ...] = (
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
    (
        lambda look: look.walks_black and _cure_is_near(look),
        Phrase("From there, one roll can turn your black Smurf blue again."),
    ),
    (
        _unharmed(lambda look: look.threats.fly.keys().isdisjoint(look.blue)),
        Phrase("Then none of your blue Smurfs is in the fly's reach."),
    ),
    (
        _unharmed(lambda look: look.threats.black.keys().isdisjoint(look.blue)),
        Phrase("Then none of your blue Smurfs is in reach of the others' black ones."),
    ),
    (
        lambda look: look.move.fly and not look.threats.fly.keys().isdisjoint(look.their_blue),
        Phrase("From there, the fly can reach someone else's blue Smurf."),
    ),
    (
        _unharmed(lambda look: -_danger(look)),
        Phrase("This leaves your blue Smurfs in the least danger for now."),
    ),
    (_hunts, Phrase("From there, your black Smurf can catch someone else's blue one.")),
    (_nears_village, Phrase("From there, one roll can take your Smurf into the village.")),
)

# What pays in the long run.
PLANS: tuple[Reason, ...] = (
    (
        lambda look: sum(field in look.board.cures for field in look.blue),
        Phrase("This keeps the most of your Smurfs safe on a flower or by the owl."),
    ),
    (
        _unharmed(lambda look: -sum(look.board.steps[field] for field in look.blue)),
        Phrase("This leaves your blue Smurfs the shortest way to the village."),
    ),
    (_crosses_river, Phrase("Your Smurf gets across the river.")),
    (_unharmed(_walk_apart), Phrase("Your blue Smurfs walk apart, so one sting cannot get two.")),
    (_walks_to_cure, Phrase("Your black Smurf gets nearer to a flower or the owl.")),
    (
        lambda look: look.walks_blue and _cure_is_near(look),
        Phrase("If your Smurf turns black there, a flower or the owl is near."),
    ),
    (
        _unharmed(lambda look: _flight(look, look.blue)),
        Phrase("This leaves the fly the longest way to your blue Smurfs."),
    ),
    (
        lambda look: -_flight(look, look.their_blue) if look.move.fly else 0,
        Phrase("This brings the fly nearest to someone else's blue Smurf."),
    ),
)

# What is left to say about the move itself.
STEPS: tuple[Reason, ...] = (
    (
        lambda look: look.walks_blue and look.move.origin == START,
        Phrase("This gets one more of your Smurfs going."),
    ),
    (lambda look: _moves_end(look, min), Phrase("Your front Smurf gets nearer to the village.")),
    (lambda look: _moves_end(look, max), Phrase("Your Smurf at the back catches up.")),
    (
        lambda look: look.blue.count(START),
        Phrase("Whoever is still on the start can wait there in safety."),
    ),
    (
        lambda look: look.walks_blue and any(piece.black for piece in look.own),
        Phrase("A blue Smurf walks on. Whoever is black can wait."),
    ),
)


def reason_for(position: Position, roll: str | int, best: Move, rival: Move | None) -> Phrase:
    """What speaks for the best move, and what it costs."""
    look = Outlook(position, position.rules.roll(roll), best)
    return with_costs(merit_of(position, roll, best, rival), look)


def merit_of(position: Position, roll: str | int, best: Move, rival: Move | None) -> Phrase:
    """What speaks for the best move and not for its rival, or better still, for no other move."""
    if position.after(best).winner is not None:
        return Phrase("This move wins the game!")
    if rival is None:
        if best.is_pass:
            return Phrase("You cannot move with this roll.")
        return Phrase("This is your only move.")
    known = position.rules.roll(roll)
    looks = {move: Outlook(position, known, move) for move in position.moves(known)}
    for reasons in (EVENTS, PROSPECTS, PLANS, STEPS):
        fitting = []
        for measure, sentence in reasons:
            scores = {move: measure(look) for move, look in looks.items()}
            if scores[rival] < scores[best] == max(scores.values()):
                fitting.append((list(scores.values()).count(scores[best]), sentence))
        if fitting:
            return min(fitting, key=lambda each: each[0] > 1)[1]
    return Phrase("In the long run, this move gives you the best chance.")
