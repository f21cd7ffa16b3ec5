"""What a move costs its own player at once. Advice that kept quiet about it would mislead."""

from schluempfe.coach.outlook import Outlook
from schluempfe.language import Phrase, Plural


def _blackening(look: Outlook) -> Phrase | None:
    count = look.own_blackened
    if not count:
        return None
    return Plural(
        "one of your own Smurfs turns black", "{count} of your own Smurfs turn black", count
    )


def _detour(look: Outlook) -> Phrase | None:
    route = look.effect.route
    if route is None or look.move.fly:
        return None
    if route.kind == "bounce":
        return Phrase("your Smurf bounces back from the village")
    if look.board.gate in (look.move.origin, *route.path[:-1]) and not look.effect.home:
        return Phrase("your Smurf walks past the village")
    return None


def with_costs(advice: Phrase, look: Outlook) -> Phrase:
    """The advice, and after it what the move costs."""
    match [cost for cost in (_detour(look), _blackening(look)) if cost]:
        case [cost]:
            return Phrase("{advice} The catch: {cost}.", advice=advice, cost=cost)
        case [cost, more]:
            return Phrase(
                "{advice} The catch: {cost}, and {more}.", advice=advice, cost=cost, more=more
            )
    return advice
