"""A true and kind word for every player, drawn from the game."""

from collections import Counter
from collections.abc import Iterator

from schluempfe.language import Phrase, Plural
from schluempfe.rules.events import effect
from schluempfe.rules.game import Game
from schluempfe.rules.story import Name
from schluempfe.tables.protocol.state import Ending, KindWord
from schluempfe.tables.views.state import names


def ending_view(game: Game) -> Ending:
    """Each gets the best word that nobody before them got, if there is one."""
    words: list[KindWord] = []
    for seat, (name, deeds) in enumerate(zip(names(game), _deeds(game), strict=True)):
        true = list(_words(name, deeds, won=seat == game.position.winner))
        taken = {word["sign"] for word in words}
        sign, says = next((each for each in true if each[0] not in taken), true[0])
        words.append({"sign": sign, "says": says})
    return {"seats": words}


def _deeds(game: Game) -> list[Counter[str]]:
    deeds: list[Counter[str]] = [Counter() for _ in game.players]
    river = set(game.rules.board.river)
    for turn in game.turns:
        result, own = effect(*turn), deeds[turn.position.mover]
        if result.route and turn.move.fly:
            own["flights"] += 1
        elif result.route:
            own["steps"] += len(result.route.path)
            own["jumps"] += not river.isdisjoint(result.route.path)
            own["cures"] += result.cured
            own["home"] += result.home
    return deeds


def _words(name: Name, deeds: Counter[str], won: bool) -> Iterator[tuple[str, Phrase]]:
    if won:
        yield "icon-winner", Phrase("{name} was the first to have everyone home!", name=name)
    if count := deeds["home"]:
        yield (
            "icon-home",
            Plural(
                "{name} brought a Smurf home.",
                "{name} brought {count} Smurfs home.",
                count,
                name=name,
            ),
        )
    if count := deeds["cures"]:
        yield (
            "icon-cure",
            Plural(
                "{name} made a black Smurf well again.",
                "{name} made a black Smurf well again {count} times.",
                count,
                name=name,
            ),
        )
    if count := deeds["jumps"]:
        yield (
            "icon-river",
            Plural(
                "{name} jumped over the river.",
                "{name} jumped over the river {count} times.",
                count,
                name=name,
            ),
        )
    if count := deeds["steps"]:
        yield (
            "icon-walk",
            Plural(
                "{name} took a brave step.", "{name} took {count} brave steps.", count, name=name
            ),
        )
    if deeds["flights"]:
        yield "die-fly", Phrase("{name} showed the fly the way.", name=name)
    yield "icon-pass", Phrase("{name} stayed to the very end.", name=name)
