"""The coach's advice for one roll."""

from dataclasses import dataclass

from schluempfe.bots.judge import move_chances
from schluempfe.coach.costs import with_costs
from schluempfe.coach.outlook import Outlook
from schluempfe.coach.reasons import reason_for
from schluempfe.language import Phrase
from schluempfe.rules.notation import Move
from schluempfe.rules.position import Position


@dataclass(frozen=True)
class Hint:
    move: Move  # the one that `expert` plays
    chances: dict[Move, float]  # the mover's after each legal move, best first
    reason: Phrase


def hint(position: Position, roll: str | int) -> Hint:
    position.check_unfinished()
    own = {move: after[position.mover] for move, after in move_chances(position, roll).items()}
    chances = dict(sorted(own.items(), key=lambda each: -each[1]))
    best, *others = chances
    if others and chances[best] == chances[others[0]]:
        look = Outlook(position, position.rules.roll(roll), best)
        return Hint(best, chances, with_costs(Phrase("No other move is better."), look))
    return Hint(best, chances, reason_for(position, roll, best, others[0] if others else None))
