"""`strong` and the review on boards and house rules that no training met.

Shares are against `greedy`, in percent. `unexplained` is the largest drift of any player in the
review of a game between two `casual` bots, `greedy` and `random`, in points. A board's figure is
the mean of three games.
"""

import math
import random
from statistics import fmean

from benchmarks.bots.common import SEED, size, spread
from benchmarks.common import report
from schluempfe import Board, Bot, Game, Rules, review, simulate
from schluempfe.bots.training.random_boards import any_rules, random_rules
from schluempfe.rules.house import every_house
from schluempfe.rules.kernel import MAX_TURNS

FOUR_FIELDS = Board(die=(1,), opening=1, right=1, left=1, main=1, back=0, papa=(2,), fly=3)


def against_greedy(boards: list[Rules], players: int = 2, games: int = 2000) -> dict[str, object]:
    seats = ["strong", *["greedy"] * (players - 1)]
    results = [simulate(seats, games, rules, SEED, swap=players == 2) for rules in boards]
    shares = [100 * (each.wins[0] + each.unfinished / players) / games for each in results]
    # Unfinished games count for all seats alike. So many boards need three standard errors.
    margin = 3 * math.sqrt((players - 1) / games) / players
    losses = sum(share / 100 < 1 / players - margin for share in shares)
    return spread(shares) | {"clear losses": losses}


def unexplained(rules: Rules, seed: int) -> float:
    bots = [Bot(name, seed) for name in ("casual", "greedy", "casual", "random")]
    game = Game(4, rules, seed)
    for _ in range(MAX_TURNS):
        if game.position.winner is None:
            game.play(bots[game.position.mover].choose(game.position, game.roll()))
    return 100 * review(game).unexplained


def reviews(boards: list[Rules]) -> dict[str, object]:
    drifts = [fmean(unexplained(rules, SEED + game) for game in range(3)) for rules in boards]
    return spread(drifts) | {"boards over 12": sum(each > 12 for each in drifts)}


if __name__ == "__main__":
    count, chance = size(20), random.Random(SEED)
    shipped = [Rules(name, **house) for name in ("classic", "short") for house in every_house()]
    usual = [random_rules(chance) for _ in range(count)]
    wider = [Rules(FOUR_FIELDS), *(any_rules(chance) for _ in range(2 * count))]
    report(
        {
            "share, shipped boards under all house rules": against_greedy(shipped),
            "share, generated boards": against_greedy(usual),
            "share, with tiny and odd boards": against_greedy(wider),
            "share, three players": against_greedy(usual + wider, 3, 1000),
            "share, four players": against_greedy(usual + wider, 4, 1000),
            "unexplained, shipped boards under all house rules": reviews(shipped),
            "unexplained, generated boards": reviews(usual),
        }
    )
