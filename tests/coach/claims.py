"""What each of the coach's reasons claims, worked out again from positions and legal moves."""

from functools import cached_property
from math import inf

from schluempfe import START, VILLAGE, Position, Smurf
from schluempfe.rules.events import effect


def landings(position, seat, origin=None, fly=False):
    """Each (origin, target, probability) that a seat could play, were it to roll now."""
    turn = Position.of(position.smurfs, position.fly, seat, position.rules)
    return [
        (move.origin, move.target, chance)
        for roll, chance in position.rules.rolls.items()
        for move in turn.moves(roll)
        if roll.fly == fly and not move.is_pass and origin in (None, move.origin)
    ]


def steps_between(board, origin, targets):
    fields = [origin]
    for steps in range(1, 2 * board.size):
        fields = {later for field in fields for later in board.successors(field)}
        if fields & set(targets):
            return steps
    return inf


class Facts:
    def __init__(self, position, roll, move):
        self.before, self.roll, self.move, self.after = position, roll, move, position.after(move)
        self.seat, self.board = position.mover, position.rules.board
        self.others = [seat for seat in range(position.players) if seat != self.seat]
        self.old, self.new = position.smurfs[self.seat], self.after.smurfs[self.seat]
        self.blue = self.blue_of([self.seat])
        self.theirs = self.blue_of(self.others)
        self.was_black = not move.fly and Smurf(move.origin, True) in self.old
        self.is_black = not move.fly and Smurf(move.target, True) in self.new
        self.stays_black = self.was_black and self.is_black and not self.turned([self.seat])
        self.stays_blue = not (move.fly or self.was_black or self.is_black or self.home)
        self.walks_on = not (move.fly or self.home) and self.nearer(move.target, move.origin)

    @property
    def home(self):
        return self.move.target == VILLAGE

    def nearer(self, field, other):
        return self.board.steps[field] < self.board.steps[other]

    def blue_of(self, seats):
        smurfs = [smurf for seat in seats for smurf in self.after.smurfs[seat]]
        return [field for field, black in smurfs if not black and field != VILLAGE]

    def turned(self, seats):
        def black(position, seat):
            return sum(smurf.black for smurf in position.smurfs[seat])

        return sum(max(0, black(self.after, s) - black(self.before, s)) for s in seats)

    def unharmed(self, score):
        return -inf if self.turned([self.seat]) else score

    def fly_threats(self, position):
        return [(target, chance) for _, target, chance in landings(position, 0, fly=True)]

    def black_threats(self, position):
        return [
            (target, chance)
            for seat in self.others
            for origin, target, chance in landings(position, seat)
            if Smurf(origin, True) in position.smurfs[seat] and target not in self.board.cures
        ]

    def escapes(self, threats):
        was, now = (dict(threats(position)) for position in (self.before, self.after))
        return self.stays_blue and self.move.origin in was and self.move.target not in now

    def clear_of(self, threats):
        return self.unharmed(dict(threats(self.after)).keys().isdisjoint(self.blue))

    @property
    def danger(self):
        threats = self.fly_threats(self.after) + self.black_threats(self.after)
        return round(sum(chance * self.blue.count(field) for field, chance in threats), 9)

    @cached_property
    def next_fields(self):
        if self.move.fly or self.home:
            return set()
        return {target for _, target, _ in landings(self.after, self.seat, self.move.target)}

    @property
    def cure_is_near_if_stung(self):
        target = self.move.target
        if not self.stays_blue or target in self.board.cures:
            return False
        hands = [[Smurf(f, black or f == target) for f, black in h] for h in self.after.smurfs]
        stung = Position.of(hands, self.after.fly, self.seat, self.after.rules)
        return any(end in self.board.cures for _, end, _ in landings(stung, self.seat, target))

    def flight(self, fields):
        return steps_between(self.board, self.after.fly, set(fields) - self.board.cures)

    def leads(self, order):
        """Whether the Smurf that moves is the first in this order, and another is not."""
        origin, out = self.move.origin, [field for field, _ in self.old if field != VILLAGE]
        return (
            self.walks_on
            and self.stays_blue
            and not any(order(field, origin) for field in out)
            and any(order(origin, field) for field in out)
        )

    @property
    def walks_apart(self):
        fields = [field for field in self.blue if field != START]
        return self.unharmed(not self.move.fly and 1 < len(fields) == len(set(fields)))

    @property
    def only_hits_others(self):
        return self.turned(self.others) > 0 and not self.turned([self.seat])


# A sentence with a truth value must be true of the move. One with a number claims the highest.
CLAIMS = {
    "Your Smurf turns blue again.": lambda f: f.was_black and not f.is_black,
    "The fly stings someone else's Smurf, and none of yours.": lambda f: (
        f.move.fly and f.only_hits_others
    ),
    "Your black Smurf turns someone else's Smurf black.": lambda f: (
        f.was_black and f.only_hits_others
    ),
    "Your Smurf is safe in the village.": lambda f: f.home,
    "This way, none of your Smurfs turns black.": lambda f: not f.turned([f.seat]),
    "This way, the fewest of your Smurfs turn black.": lambda f: -f.turned([f.seat]),
    "This turns the most of the others' Smurfs black.": lambda f: f.turned(f.others),
    "On this field, nothing can turn your Smurf black.": lambda f: (
        f.stays_blue and f.move.target in f.board.cures
    ),
    "Your Smurf gets out of the fly's reach.": lambda f: f.escapes(f.fly_threats),
    "Your Smurf gets away from the others' black Smurfs.": lambda f: f.escapes(f.black_threats),
    "From there, one roll can turn your black Smurf blue again.": lambda f: (
        f.stays_black and bool(f.next_fields & f.board.cures)
    ),
    "Then none of your blue Smurfs is in the fly's reach.": lambda f: (
        f.clear_of(f.fly_threats) is True
    ),
    "Then none of your blue Smurfs is in reach of the others' black ones.": lambda f: (
        f.clear_of(f.black_threats) is True
    ),
    "From there, the fly can reach someone else's blue Smurf.": lambda f: (
        f.move.fly and any(field in f.theirs for field, _ in f.fly_threats(f.after))
    ),
    "This leaves your blue Smurfs in the least danger for now.": lambda f: f.unharmed(-f.danger),
    "From there, your black Smurf can catch someone else's blue one.": lambda f: (
        f.stays_black and bool(f.next_fields & set(f.theirs) - f.board.cures)
    ),
    "From there, one roll can take your Smurf into the village.": lambda f: (
        VILLAGE in f.next_fields
    ),
    "This keeps the most of your Smurfs safe on a flower or by the owl.": lambda f: sum(
        field in f.board.cures for field in f.blue
    ),
    "This leaves your blue Smurfs the shortest way to the village.": lambda f: f.unharmed(
        -sum(f.board.steps[field] for field in f.blue)
    ),
    "Your Smurf gets across the river.": lambda f: (
        f.walks_on and bool(set(effect(f.before, f.roll, f.move).route.path) & set(f.board.river))
    ),
    "Your blue Smurfs walk apart, so one sting cannot get two.": lambda f: f.walks_apart is True,
    "Your black Smurf gets nearer to a flower or the owl.": lambda f: (
        f.stays_black
        and steps_between(f.board, f.move.target, f.board.cures)
        < steps_between(f.board, f.move.origin, f.board.cures)
    ),
    "If your Smurf turns black there, a flower or the owl is near.": lambda f: (
        f.cure_is_near_if_stung
    ),
    "This leaves the fly the longest way to your blue Smurfs.": lambda f: f.unharmed(
        f.flight(f.blue)
    ),
    "This brings the fly nearest to someone else's blue Smurf.": lambda f: -f.flight(f.theirs),
    "This gets one more of your Smurfs going.": lambda f: f.stays_blue and f.move.origin == START,
    "Your front Smurf gets nearer to the village.": lambda f: f.leads(f.nearer),
    "Your Smurf at the back catches up.": lambda f: f.leads(lambda a, b: f.nearer(b, a)),
    "Whoever is still on the start can wait there in safety.": lambda f: f.blue.count(START),
    "A blue Smurf walks on. Whoever is black can wait.": lambda f: (
        f.stays_blue and any(smurf.black for smurf in f.new)
    ),
}
