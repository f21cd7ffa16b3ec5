"""How the four levels differ, in percent of finished games, and how long `casual` needs."""

import random

from benchmarks.bots.common import SEED, size, spread
from benchmarks.common import report
from schluempfe import Rules, simulate
from schluempfe.bots.training.random_boards import random_rules


def share(bots: list[str], games: int, rules: Rules, smurfs: int = 4) -> float:
    result = simulate(bots, games, rules, SEED, smurfs=smurfs, swap=True)
    return round(100 * result.wins[0] / sum(result.wins), 1)


def turns_to_strongs(rules: Rules, players: int, games: int) -> float:
    casual, strong = (simulate([bot] * players, games, rules, SEED) for bot in ("casual", "strong"))
    return casual.turns / strong.turns


if __name__ == "__main__":
    chance = random.Random(SEED)
    boards = [random_rules(chance) for _ in range(size(100))]
    steps = [(["random", "gentle"], 40_000), (["casual", "random"], 40_000)]
    steps.append((["expert", "casual"], 4000))
    figures: dict[str, object] = {
        f"{' against '.join(bots)}, classic, {smurfs} Smurfs": share(bots, games, Rules(), smurfs)
        for bots, games in steps
        for smurfs in (4, 2)
    }
    ending = [each for each in boards if not simulate(["random"] * 2, 20, each, SEED).unfinished]
    shares = [share(["random", "gentle"], 2000, rules) for rules in ending]
    figures["random against gentle, other boards"] = spread(shares) | {
        "boards on which random moves end a game": len(ending),
        "boards under 60": sum(each < 60 for each in shares),
    }
    for players in (2, 4):
        ratios = [turns_to_strongs(rules, players, 100) for rules in boards]
        figures[f"casual's turns to strong's, {players} players"] = spread(ratios)
    report(figures)
