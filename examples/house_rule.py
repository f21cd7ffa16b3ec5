"""Does a house rule make the game shorter, or more skilful? Needs matplotlib."""

import matplotlib.pyplot as plt

from schluempfe import Rules, simulate

VARIANTS = {"the sheet's rules": Rules(), "lap=free": Rules(lap="free")}

figure, (lengths, skill) = plt.subplots(1, 2, figsize=(9, 3.5), layout="constrained")
for name, rules in VARIANTS.items():
    even = simulate(["random", "random"], 50_000, rules, seed=1, records=True)
    lengths.hist(even.records["turns"], range(0, 800, 10), density=True, alpha=0.6, label=name)

    # The more skill counts, the more often good play beats none.
    uneven = simulate(["strong", "random"], 4000, rules, seed=1, swap=True)
    share, (low, high) = uneven.wins[0] / uneven.games, uneven.intervals[0]
    skill.errorbar(name, 100 * share, [[100 * (share - low)], [100 * (high - share)]], fmt="o")
    print(f"{name}: {even.mean_turns:.0f} turns; strong wins {low:.1%} to {high:.1%}")

lengths.set(title="Shorter?", xlabel="turns between two random players", yticks=[])
lengths.legend()
skill.set(title="More skilful?", ylabel="% that strong wins against random", xlim=(-0.5, 1.5))
figure.savefig("house_rule.png")
