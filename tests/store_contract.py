"""What every store must do. It needs no pytest, so that it also runs inside the app."""

from schluempfe.tables.store import (
    AddAction,
    AddGame,
    DeleteBoard,
    DeleteGame,
    ListedGame,
    OwnBoard,
    SetMembers,
    SetSeating,
)


def _new(game, time, *visitors):
    return (
        AddGame(game, "Gärtchen '", "seats", "start"),
        AddAction(game, 0, "start", 0, None, time),
        SetMembers(game, frozenset(visitors)),
    )


async def _ids(store, visitor, limit=10, offset=0):
    return [game.id for game in await store.games(visitor, limit, offset)]


async def an_empty_store_has_nothing(store):
    assert (await store.game("a"), await store.members("a")) == (None, frozenset())
    assert (await store.count("mia"), await _ids(store, "mia")) == (0, [])
    assert await store.boards("mia") == []


async def actions_come_back_in_order_and_a_repeated_number_replaces(store):
    await store.write(*_new("a", 1, "mia"), *_new("ab", 1, "mia"))
    for number in range(1, 12):
        await store.write(AddAction("a", number, f"roll {number}", number, None, 2))
    await store.write(AddAction("a", 11, "move 31-V", 6, 1, 3), SetSeating("a", "others"))
    actions = [*((number, f"roll {number}") for number in range(1, 11)), (11, "move 31-V")]
    assert await store.game("a") == ("others", "start", actions)
    assert await store.game("ab") == ("seats", "start", [])
    assert (await store.games("mia", 1))[0] == ListedGame("a", "Gärtchen '", "others", 6, 1, 3)


async def a_list_has_its_visitors_games_the_latest_first(store):
    for game, time in (("c", 5), ("a", 5), ("b", 4)):
        await store.write(*_new(game, time, "mia"))
    await store.write(*_new("d", 9, "oma"))
    assert await _ids(store, "mia") == ["a", "c", "b"]
    assert await _ids(store, "mia", 1, 1) == ["c"]
    assert await _ids(store, "") == []
    await store.write(AddAction("b", 1, "roll 1", 0, None, 6))
    await store.write(SetMembers("a", frozenset({"oma", "tom"})))
    assert (await _ids(store, "mia"), await _ids(store, "oma")) == (["b", "c"], ["d", "a"])
    assert (await store.count("mia"), await store.members("a")) == (2, {"oma", "tom"})


async def a_deleted_game_leaves_nothing(store):
    await store.write(*_new("a", 1, "mia"), AddAction("a", 1, "roll 1", 0, None, 2))
    await store.write(DeleteGame("a"))
    await an_empty_store_has_nothing(store)
    await store.write(*_new("a", 1, "mia"))
    assert (await store.game("a")).actions == []


async def boards_belong_to_their_visitor(store):
    old, other = OwnBoard("mia", "x", "file", "{}", 1), OwnBoard("mia", "y", "file", "{}", 2)
    new, omas = old._replace(file="neu ü", time=1_800_000_000_000_001), old._replace(visitor="oma")
    await store.write(old, other, omas)
    await store.write(new)
    assert await store.boards("mia") == [new, other]
    await store.write(DeleteBoard("mia", "x"), DeleteBoard("mia", "never saved"))
    assert (await store.boards("mia"), await store.boards("oma")) == ([other], [omas])


CONTRACT = [
    an_empty_store_has_nothing,
    actions_come_back_in_order_and_a_repeated_number_replaces,
    a_list_has_its_visitors_games_the_latest_first,
    a_deleted_game_leaves_nothing,
    boards_belong_to_their_visitor,
]
