"""The rules and the words of the game."""

from typing import Any, TypedDict

from schluempfe.language import LANGUAGES, Phrase, catalogue
from schluempfe.picture.examples import example_svg
from schluempfe.picture.rulebook import readings, rule_cards
from schluempfe.rules.ruleset import Rules
from schluempfe.service.call import Call
from schluempfe.service.routing import File, Routes, svg_file
from schluempfe.service.setup import OfferedRule, house_rules
from schluempfe.tables.refusal import nothing_at

routes = Routes()


class RuleCard(TypedDict):
    key: str
    icon: str
    title: Phrase
    sentences: list[Phrase]
    example: str | None  # a picture


class Rulebook(TypedDict):
    cards: list[RuleCard]
    readings: list[Phrase]
    house: list[OfferedRule]
    in_force: dict[str, str]


@routes.add("GET rules", for_guests=True)
async def rulebook(call: Call, table: str = "") -> Rulebook:
    """A table's rules, or else the default ones."""
    rules = (await call.table(table)).game.rules if table else Rules()
    cards: list[RuleCard] = [
        {
            "key": card.key,
            "icon": card.icon,
            "title": card.title,
            "sentences": list(card.sentences),
            "example": example_svg(card.key) and f"/api/examples/{card.key}.svg",
        }
        for card in rule_cards(rules)
    ]
    return {
        "cards": cards,
        "readings": list(readings(rules)),
        "house": house_rules(),
        "in_force": dict(rules.house),
    }


@routes.add("GET examples/{key}.svg", for_guests=True)
async def example(call: Call, key: str) -> File:
    known = any(card.key == key for card in rule_cards(Rules()))
    if not (svg := known and example_svg(key)):
        raise nothing_at(key)
    return svg_file(svg)


@routes.add("GET catalogue/{language}")
async def translations(call: Call, language: str) -> dict[str, Any]:
    if language not in LANGUAGES:
        raise nothing_at(language)
    return await call.draw(catalogue, language)
