import pytest

from schluempfe import Bot, Game
from schluempfe.rules.events import effect
from schluempfe.tables.views.ending import ending_view


def finished(seed, players, smurfs):
    game, bot = Game(players, "short", seed, smurfs=smurfs), Bot("random", seed)
    while game.position.winner is None:
        game.play(bot.choose(game.position, game.roll()))
    return game


@pytest.mark.parametrize("seed", range(24))
def test_everyone_gets_a_word_that_is_true(seed):
    game = finished(seed, 2 + seed % 3, 1 + seed % 4)
    words = ending_view(game)["seats"]
    assert len(words) == len(game.players)
    for seat, word in enumerate(words):
        own = [turn for turn in game.turns if turn.position.mover == seat]
        paths = [effect(*t).route.path for t in own if not (t.move.fly or t.move.is_pass)]
        counts = {
            "icon-home": game.start.still_out[seat] - game.position.still_out[seat],
            "icon-cure": sum(effect(*turn).cured for turn in own),
            "icon-river": sum(any(f in game.rules.board.river for f in path) for path in paths),
            "icon-walk": sum(map(len, paths)),
        }
        assert (word["sign"] == "icon-winner") == (seat == game.position.winner)
        assert word["says"].args.get("count") == counts.get(word["sign"]) != 0


def test_there_is_no_ending_before_the_end(host):
    table = host.upload(Game())
    assert host.http.get(f"/api/tables/{table}/ending").status_code == 409
    assert len(host.get(host.upload(finished(1, 3, 2)), "/ending")["seats"]) == 3
