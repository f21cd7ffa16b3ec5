"""The rules in a child's words, for the rules page, the printed sheet and the terminal."""

from dataclasses import dataclass

from schluempfe.language import Phrase
from schluempfe.rules.house import HOUSE_RULES
from schluempfe.rules.ruleset import Rules


@dataclass(frozen=True)
class RuleCard:
    """`icon` names a sprite, and `key` an example picture."""

    key: str
    icon: str
    title: Phrase
    sentences: tuple[Phrase, ...]


def _card(key: str, icon: str, title: Phrase, *sentences: Phrase) -> RuleCard:
    return RuleCard(key, icon, title, sentences)


_CARDS = (
    _card(
        "goal",
        "icon-winner",
        Phrase("Bring your Smurfs home"),
        Phrase("These blue berries are the Smurfs."),
        Phrase("Whoever first has all of their Smurfs in the village wins."),
    ),
    _card(
        "start",
        "icon-start",
        Phrase("Getting ready"),
        Phrase(
            "Two to four can play. Each puts four blue Smurfs on the start, and the "
            "fly goes on its field."
        ),
        Phrase("For a quick game or a head start, some begin in the village."),
        Phrase("Everyone rolls once, and the highest number begins. The fly counts as 0."),
        Phrase("If there is a tie, those players roll again."),
    ),
    _card(
        "walk",
        "icon-walk",
        Phrase("Roll and walk"),
        Phrase(
            "Roll the die and walk one of your Smurfs exactly that many steps along the arrows."
        ),
        Phrase("There is room on every field for any number of Smurfs."),
    ),
    _card(
        "fork",
        "icon-fork",
        Phrase("Left or right?"),
        Phrase("At the fork the path splits, for the Smurfs and for the fly."),
    ),
    _card(
        "river",
        "icon-river",
        Phrase("No stopping in the river"),
        Phrase(
            "River fields count as steps, but no Smurf may end its move on one. Only the fly may."
        ),
    ),
    _card(
        "fly",
        "icon-sting",
        Phrase("The fly stings"),
        Phrase(
            "If you roll the fly, roll again until a number shows, and move only the fly that far."
        ),
        Phrase("Every Smurf on the field where it lands turns black, yours too."),
        Phrase("It never lands on a flower or by the owl, and never enters the village."),
    ),
    _card(
        "infect",
        "icon-infect",
        Phrase("It's catching!"),
        Phrase(
            "When a move ends with blue Smurfs on the same field as a black Smurf or the fly, "
            "they all turn black. Walking past is safe."
        ),
    ),
    _card(
        "cure",
        "icon-cure",
        Phrase("Blue again"),
        Phrase("A black Smurf that lands exactly on a flower or by the owl turns blue again."),
    ),
    _card(
        "home",
        "icon-home",
        Phrase("Into the village"),
        Phrase(
            "A blue Smurf needs the exact number to enter the village, and may not "
            "walk past with it."
        ),
        Phrase("A black Smurf may not go in, and walks on along the path."),
    ),
    _card(
        "lap",
        "icon-lap",
        Phrase("Round once more"),
        Phrase("A roll that is too high leads past the village and round the forest again: a lap."),
    ),
    _card(
        "bounce",
        "icon-bounce",
        Phrase("Your last Smurf bounces"),
        Phrase(
            "Are three of yours home? If the roll is too high for your last blue Smurf, it counts "
            "into the village and walks the rest backwards."
        ),
        Phrase("If that would end in the river, it walks a lap."),
    ),
    _card(
        "pass",
        "icon-pass",
        Phrase("When nothing can move"),
        Phrase("If you can move, you must. If you cannot, it is the next player's turn."),
    ),
)


def rule_cards(rules: Rules) -> list[RuleCard]:
    """The rules in teaching order. A house rule joins the card of its name, or gets its own."""
    cards = {card.key: card for card in _CARDS}
    for name, value in rules.house.items():
        card = cards.get(name) or _card(name, "icon-walk", HOUSE_RULES[name].title)
        cards[name] = _card(
            name, card.icon, card.title, *card.sentences, HOUSE_RULES[name].values[value]
        )
    return list(cards.values())


def readings(rules: Rules) -> list[Phrase]:
    """How the points are settled that the game's printed rule sheet leaves open."""
    return [
        Phrase(
            "The start and the village lie off the path. Smurfs there are always blue, "
            "nobody goes back to the start, and nobody leaves the village."
        ),
        Phrase(
            "The die shows {faces} and the fly. Every face is equally likely.",
            faces=", ".join(map(str, rules.board.die)),
        ),
        Phrase(
            "Players who tie for the highest opening roll roll again. Whoever begins then rolls "
            "afresh, and play goes round in seat order."
        ),
        Phrase("If you cannot move, you lose only that one turn."),
        Phrase(
            "If one way from the fork would put the fly on a flower or by the owl, it must take "
            "the other."
        ),
        Phrase(
            "For a black Smurf, walking past the village is an ordinary move. At the fork it may "
            "take the way that has no flower and no owl."
        ),
        Phrase("Once a Smurf is past the village, its next moves are ordinary moves, not laps."),
        Phrase(
            "A bounce is not a lap. It may end where it began, and next turn the "
            "Smurf walks forwards again."
        ),
        Phrase(
            "Only the field where a move ends matters, and nobody turns black on a flower or by "
            "the owl. The fly's first field does nothing by itself."
        ),
        Phrase("The flower is the rule sheet's pollen field, and the owl stands for Papa Smurf."),
        *(HOUSE_RULES[name].values[value] for name, value in rules.house.items()),
        Phrase(
            "The classic board follows “Die Zombieschlümpfe”, a programming exercise of Ostfalia "
            "University. It fits the rule sheet, but has not been compared with a real box."
        ),
    ]
