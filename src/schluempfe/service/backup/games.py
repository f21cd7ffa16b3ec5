"""Games in a backup. A restored game is a new table, whose id begins as the original's does."""

import json
from typing import Any

from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.game import Game
from schluempfe.service.backup.file import LINEAGE, Restored, SavedGame
from schluempfe.service.call import Call
from schluempfe.service.games import loaded, own_seating
from schluempfe.tables import archive
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.store import AddAction, ListedGame, StoredGame


async def saved(call: Call) -> list[SavedGame]:
    """The latest first. A damaged game is left out."""
    found = [await _saved(call, each) for each in await _listed(call)]
    return [each for each in found if each]


async def restore(call: Call, games: list[SavedGame], result: Restored) -> None:
    most = call.shared.limits.games_per_visitor
    kept = {each.id[:LINEAGE]: each for each in await _listed(call)}
    for entry in games:
        here = kept.get(entry.id)
        if not here and len(kept) >= most:
            full = Phrase("You can keep {most} games. The older ones were left out.", most=most)
            return result["problems"].append(full)
        try:
            game = await _game_to_add(call, entry, here)
        except SchluempfeError as error:
            result["problems"].append(Phrase("A game was left out. {cause}", cause=error.phrase))
            continue
        if game:
            kept[entry.id] = await _add(call, entry, game)
            if here:
                await call.lobby.leave(here.id, call.visitor)
        result["games" if game else "known"] += 1


async def _listed(call: Call) -> list[ListedGame]:
    store = call.shared.store
    return await store.games(call.visitor, await store.count(call.visitor))


async def _saved(call: Call, listed: ListedGame) -> SavedGame | None:
    try:
        stored = await call.shared.store.game(listed.id)
        game = await call.draw(_keys_of, listed.id, stored) if stored else None
    except Refusal as refusal:
        if refusal.code != "damaged":
            raise
        return None
    return SavedGame(id=listed.id[:LINEAGE], updated=listed.time, game=game) if game else None


def _keys_of(game_id: str, stored: StoredGame) -> dict[str, Any]:
    return dict(json.loads(archive.replay(game_id, stored)[1].game.dumps()))


async def _game_to_add(call: Call, entry: SavedGame, here: ListedGame | None) -> Game | None:
    """None if the game is here already. One that is here gives way only to its own sequel."""
    old = here and await _saved(call, here)
    if old and old.game == entry.game:
        return None
    game = await call.draw(loaded, json.dumps(entry.game).encode(), call.shared.limits.turns)
    if not (here and old):
        return game
    same_way = all(a == b for a, b in zip(entry.game["turns"], old.game["turns"], strict=False))
    if not (_progress(entry) > _progress(old) if same_way else entry.updated > old.updated):
        return None
    if same_way and await call.shared.store.members(here.id) == {call.visitor}:
        return game
    raise SchluempfeError(
        Phrase("It has gone on in another way here. To get it, delete yours and restore again.")
    )


def _progress(entry: SavedGame) -> tuple[int, int]:
    """Taking back keeps the rolls, so their number needs no clock to tell what is later."""
    return len(entry.game["turns"]) + len(entry.game["seen"]), entry.updated


async def _add(call: Call, entry: SavedGame, game: Game) -> ListedGame:
    table_id, seating = entry.id + archive.new_id(), own_seating(game, call.visitor)
    changes = archive.creation(table_id, seating, game, await call.draw(game.dumps))
    dated = (c._replace(time=entry.updated) if isinstance(c, AddAction) else c for c in changes)
    await call.shared.store.write(*dated)
    return ListedGame(table_id, "", "", game.turn_count, game.position.winner, entry.updated)
