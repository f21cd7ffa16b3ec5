"""A bot of your own. In this folder, try:

python own_bot.py
schluempfe play --players human,own_bot:Careful
"""

from schluempfe import Move, Position, Roll, simulate


class Careful:
    """Hurries home, but keeps its Smurfs blue and out of the fly's reach."""

    def choose(self, position: Position, roll: Roll) -> Move:
        def lead(move: Move) -> float:
            after = position.after(move)
            worths = [self.worth(after, seat) for seat in range(after.players)]
            return worths[position.mover] - sum(worths) / len(worths)

        return max(position.moves(roll), key=lead)

    def worth(self, position: Position, seat: int) -> float:
        rules, smurfs = position.rules, position.smurfs[seat]
        # The root makes a step count more near the village.
        worth = -sum(rules.board.steps[field] ** 0.5 + 3 * black for field, black in smurfs)
        for roll, odds in rules.rolls.items():
            if roll.fly:
                targets = {move.target for move in position.moves(roll) if not move.is_pass}
                worth -= 3 * odds * sum(smurf.field in targets for smurf in smurfs)
        return worth


if __name__ == "__main__":
    result = simulate([Careful(), "random"], games=300, seed=1)
    print(f"Careful wins {result.wins[0] / result.games:.0%} against random.")
