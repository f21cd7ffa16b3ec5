"""What players ask: left or right, what beginning is worth, and how much is luck."""

from collections import defaultdict

from benchmarks.bots.common import SEED, games_of, points, size
from benchmarks.common import report
from schluempfe import Position, Rules, simulate
from schluempfe.bots.judge import move_chances, turn_chances
from schluempfe.rules.notation import Roll, Smurf

RULES = Rules()


def first_moves(players: int) -> dict[str, float]:
    start = Position.start(players)
    found = move_chances(start, 4) | move_chances(start, 5)
    return {str(move): round(100 * chances[0], 2) for move, chances in found.items()}


def at_the_fork(players: int, games: int) -> dict[str, object]:
    """Over the turns in which the best move has a twin that takes the other way."""
    gains = defaultdict(list)
    for game in games_of(["strong"] * players, RULES, games):
        for position, (code, _) in zip(game.positions(), game.turns, strict=True):
            moves = position.moves(roll := Roll.from_code(code))
            if len({move.origin for move in moves}) == len(moves):
                continue
            own = {
                move: each[position.mover] for move, each in move_chances(position, roll).items()
            }
            best = max(own, key=own.__getitem__)
            ways = [move for move in moves if move.origin == best.origin]
            if len(ways) == 2:
                right, left = sorted(
                    ways, key=lambda way: way.target in RULES.board.stretches["left"]
                )
                black = Smurf(best.origin, True) in position.smurfs[position.mover]
                piece = "fly" if best.fly else "black" if black else "blue"
                if piece == "blue" and left.target in RULES.board.cures:
                    piece = "blue, left ends on the pollen"
                gains[piece].append(own[left] - own[right])
    return {
        piece: {
            "choices": len(each),
            "left is better": points([gain > 0 for gain in each], 0),
            "left minus right": points(each),
        }
        for piece, each in sorted(gains.items())
    }


def by_seat(players: int, games: int) -> list[str]:
    winners = [game.winner for game in games_of(["strong"] * players, RULES, games)]
    return [points([winner == seat for winner in winners], 1) for seat in range(players)]


def luck_and_skill(games: int) -> dict[str, str]:
    """How far the dice and the choices move the chances in a game of `expert` and `greedy`."""
    swings, mistakes = [], []
    for game in games_of(["expert", "greedy"], RULES, games):
        positions, swing, lost = game.positions(), 0.0, 0.0
        for position, turn, (code, played) in zip(
            positions, turn_chances(positions), game.turns, strict=True
        ):
            seat, roll = position.mover, Roll.from_code(code)
            best = {each: max(after[seat] for after in turn[each].values()) for each in turn}
            swing += abs(best[roll] - sum(best[each] * RULES.rolls[each] for each in turn))
            move = next(move for move, each in position.legal(roll).items() if each == played)
            lost += best[roll] - turn[roll][move][seat]
        swings.append(swing)
        mistakes.append(lost)
    return {"dice, either way": points(swings, 0), "greedy's mistakes": points(mistakes, 1)}


if __name__ == "__main__":
    games = size(100_000)
    against_random = simulate(["expert", "random"], games // 20, RULES, SEED)
    report(
        {
            "first moves": {n: first_moves(n) for n in (2, 4)},
            "at the fork": {n: at_the_fork(n, games // 100) for n in (2, 4)},
            "wins by seat": {n: by_seat(n, games) for n in (2, 3, 4)},
            "a game's luck and skill": luck_and_skill(games // 500),
            "expert against random": [round(100 * end, 1) for end in against_random.intervals[0]],
        }
    )
