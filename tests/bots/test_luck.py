import numpy as np
import pytest

from schluempfe import Bot, Game, Position
from schluempfe.bots import judge
from schluempfe.bots.luck import final_chances, game_luck, luck
from schluempfe.bots.preparation import brain_for


@pytest.mark.parametrize("players", [2, 3, 4])
def test_luck_is_by_seat_has_no_mean_and_adds_up(players):
    game, bot = Game(players, seed=2, smurfs=2), Bot("random", 2)
    rules, brain, log, total = game.rules, brain_for(game.rules, players), [], np.zeros(4)
    while (position := game.position).winner is None:
        by_roll = [luck(rules.lookup_array, brain, position.state, r.code) for r in rules.rolls]
        assert np.average(by_roll, 0, [*rules.rolls.values()]) == pytest.approx([0] * 4, abs=1e-9)
        roll = game.roll()
        found = by_roll[[*rules.rolls].index(roll)]
        [best] = judge.position_chances([position.after(Bot("strong").choose(position, roll))], 0)
        [mean] = judge.position_chances([position], 1)
        assert found[:players] == pytest.approx(np.subtract(best, mean), abs=1e-5)
        move = bot.choose(position, roll)
        log.append((roll.code, position.legal(roll)[move]))
        total += found
        game.play(move)
    summed = game_luck(rules.lookup_array, brain, game.start.state, np.array(log, np.int64))
    assert summed == pytest.approx(total)
    assert final_chances(brain, position.state).index(1) == position.winner


def test_a_stopped_game_counts_as_the_evaluation_sees_it():
    position = Position.parse("S,S,S,S/S,S,S,S/29,V,V,V 20 2")
    chances = final_chances(brain_for(position.rules, 3), position.state)
    assert chances == (*judge.position_chances([position], 0)[0], 0)
