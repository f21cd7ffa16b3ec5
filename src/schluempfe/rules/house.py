"""The house rules: their names, values and wording."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from schluempfe.language import Phrase, SchluempfeError, quoted


class RuleError(SchluempfeError):
    """An unknown house rule or value."""


class HouseRule(NamedTuple):
    title: Phrase
    values: dict[str, Phrase]  # the default first


HOUSE_RULES = {
    "cure": HouseRule(
        Phrase("Black Smurfs, flower and owl"),
        {
            "stop": Phrase("A black Smurf may not walk past a flower or an owl."),
            "pass": Phrase(
                "A black Smurf may walk past a flower or an owl, unless it is your last one."
            ),
        },
    ),
    "lap": HouseRule(
        Phrase("Walking past the village"),
        {
            "last-resort": Phrase("A blue Smurf walks another lap only if no other move is left."),
            "free": Phrase("A blue Smurf may walk another lap whenever its roll is too high."),
        },
    ),
    "fork": HouseRule(
        Phrase("The fork"),
        {
            "passing": Phrase("You choose left or right whenever a move leaves the fork."),
            "landing": Phrase("Only a move that begins on the fork may go left."),
        },
    ),
}

House = Mapping[str, str]


def complete(chosen: Mapping[str, object]) -> dict[str, str]:
    """A value for every house rule: the chosen one, or else the default."""
    house = {name: next(iter(rule.values)) for name, rule in HOUSE_RULES.items()}
    for name, value in chosen.items():
        if name not in house:
            raise RuleError(
                Phrase(
                    "There is no house rule {name}. The house rules are: {names}.",
                    name=quoted(name),
                    names=", ".join(house),
                )
            )
        house[name] = value.strip().lower() if isinstance(value, str) else ""
        if house[name] not in HOUSE_RULES[name].values:
            raise RuleError(
                Phrase(
                    "The house rule {name} cannot be {value}. Its values are: {values}.",
                    name=name,
                    value=quoted(value),
                    values=", ".join(HOUSE_RULES[name].values),
                )
            )
    return house


def every_house() -> Iterator[dict[str, str]]:
    """Every combination of house rules, the defaults first."""
    for values in product(*(rule.values for rule in HOUSE_RULES.values())):
        yield dict(zip(HOUSE_RULES, values, strict=True))
