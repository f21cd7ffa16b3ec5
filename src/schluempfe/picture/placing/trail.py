"""Grow a winding trail that fills a rectangle and never touches itself.

Every board has the same topology, so all start from one tiny ring of beads. Beads are added one
by one while the rectangle widens; linked beads keep their distance and all others repel, so the
trail buckles into bends. Points are complex numbers, y points down, and a step has length 1.
"""

import cmath
import math
import random
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations, pairwise

ASPECT = 4 / 3
START_RADIUS = 1.25
VILLAGE_RADIUS = 1.6

# Walked clockwise, so that the outer way leaves the fork to the walker's left.
_START, _VILLAGE, _ENTRY, _FORK, _JOIN, _EXIT = range(6)
_SEED_BEADS = (
    -2.3 + 1.3j,
    2.3 + 1.3j,
    -0.8,
    -1 - 1j,
    1 - 1j,
    0.8,
    -0.9j,
    -0.5 - 1.9j,
    0.5 - 1.9j,
    0.6j,
)
_SEED_CHAINS = {
    "opening": (_ENTRY, _FORK),
    "inner": (_FORK, 6, _JOIN),
    "outer": (_FORK, 7, 8, _JOIN),
    "main": (_JOIN, _EXIT),
    "back": (_EXIT, 9, _ENTRY),
}

_ELBOW = 0.74  # half the distance that unlinked beads keep
_RANGE = 0.9  # how much further beads still push gently, which evens out the gaps
_SPREAD = 1.6  # between the ways at a junction; the square root of 3 would be a perfect Y
_MARGIN = 0.55  # between a bead and the edge
_STIFFNESS = 0.03
_CAMP_AREA = 18.0
_BEAD_AREA = 1.82
_SEED = 19  # any will do; this one gives the classic board a river from edge to edge


@dataclass(frozen=True)
class Trail:
    chains: dict[str, list[complex]]
    start: complex
    village: complex
    half: complex  # the rectangle reaches from -half to half


def grow(steps: Mapping[str, int]) -> Trail:
    """A trail whose chains (opening, inner, outer, main, back) have at least this many steps."""
    steps = dict(steps)
    # The outer way and the rest of the circuit have to reach round the inner way.
    steps["outer"] = max(steps["outer"], steps["inner"] + min(steps["inner"] // 2, 3), 4)
    ring = min(steps["inner"] + 4, 10)
    steps["back"] = max(steps["back"], 3, ring - steps["opening"] - steps["main"])
    attempt = 0
    while not (growth := _Growth(steps, attempt)).is_clear():
        attempt += 1
        if attempt > 1:
            steps["back" if attempt % 2 else "outer"] += 1
    return growth.trail()


class _Growth:
    def __init__(self, steps: Mapping[str, int], attempt: int) -> None:
        self.room = 1 + 0.06 * attempt
        self.beads = list(_SEED_BEADS)
        self.chains = {name: list(chain) for name, chain in _SEED_CHAINS.items()}
        self.half = self._half_size()
        chance = random.Random(_SEED + attempt)
        missing = {name: steps[name] + 1 - len(chain) for name, chain in self.chains.items()}
        turns = sorted(
            ((i + 0.5) / count, name) for name, count in missing.items() for i in range(count)
        )
        self._relax(10)
        for _, name in turns:
            self._insert(self.chains[name], chance.random())
            self._relax(6)
        for _ in range(8):
            self._relax(10)
        self._relax(20, grace=0)
        for _ in range(5):
            self._tighten(self._links())

    def trail(self) -> Trail:
        chains = {name: [self.beads[i] for i in chain] for name, chain in self.chains.items()}
        return Trail(chains, self.beads[_START], self.beads[_VILLAGE], self.half)

    def is_clear(self) -> bool:
        """Links this short between beads this far apart cannot cross. The fork must be a Y."""
        before, left, right = (self.beads[i] - self.beads[_FORK] for i in self._junctions()[0])
        if not all(0.4 < cmath.phase(turn) < 2 for turn in (-before / left, right / -before)):
            return False
        links = self._links()
        for a, b in combinations(range(len(self.beads)), 2):
            distance = abs(self.beads[a] - self.beads[b])
            if (a, b) in links:
                if not -0.05 < distance - links[a, b] < 0.2:
                    return False
            elif distance < _reach(a) + _reach(b) - 0.24:
                return False
        return True

    def _junctions(self) -> tuple[tuple[int, int, int], ...]:
        """The three beads next to the fork, and those next to the join."""
        opening, outer, inner, main = (
            self.chains[n] for n in ("opening", "outer", "inner", "main")
        )
        return (opening[-2], outer[1], inner[1]), (main[1], outer[-2], inner[-2])

    def _half_size(self) -> complex:
        height = math.sqrt(self.room * (_CAMP_AREA + _BEAD_AREA * len(self.beads)) / ASPECT)
        return complex(height * ASPECT, height) / 2

    def _insert(self, chain: list[int], where: float) -> None:
        place = 1 + int(where * (len(chain) - 1))
        self.beads.append((self.beads[chain[place - 1]] + self.beads[chain[place]]) / 2)
        chain.insert(place, len(self.beads) - 1)
        before, self.half = self.half, self._half_size()
        self.beads = [bead * (self.half.real / before.real) for bead in self.beads]

    def _links(self) -> dict[tuple[int, int], float]:
        links = {
            (min(pair), max(pair)): 1.0
            for chain in self.chains.values()
            for pair in pairwise(chain)
        }
        return links | {
            (_START, _ENTRY): START_RADIUS + 0.68,
            (_VILLAGE, _EXIT): VILLAGE_RADIUS + 0.68,
        }

    def _relax(self, sweeps: int, grace: float = 1) -> None:
        """Without `grace` only the distances count, not round bends or even gaps."""
        beads, links = self.beads, self._links()
        reach = [_reach(i) for i in range(len(beads))]
        near = [
            (a, b, reach[a] + reach[b])
            for a, b in combinations(range(len(beads)), 2)
            if abs(beads[a] - beads[b]) < reach[a] + reach[b] + _RANGE and (a, b) not in links
        ]
        near += [(a, b, _SPREAD) for ways in self._junctions() for a, b in combinations(ways, 2)]
        bends = [
            bend
            for chain in self.chains.values()
            for bend in zip(chain, chain[1:], chain[2:], strict=False)
        ]
        for _ in range(sweeps):
            for a, b, c in bends:
                pull = grace * _STIFFNESS * (beads[a] + beads[c] - 2 * beads[b])
                beads[a] -= pull
                beads[b] += 2 * pull
                beads[c] -= pull
            for a, b, least in near:
                gap = beads[b] - beads[a]
                distance = abs(gap)
                if distance < least + _RANGE:
                    push = grace * 0.04 * (least + _RANGE - distance)
                    if distance < least:
                        push += 0.4 * (least - distance)
                    gap *= push / distance
                    beads[a] -= gap
                    beads[b] += gap
            self._keep_inside()
            self._tighten(links)

    def _tighten(self, links: Mapping[tuple[int, int], float]) -> None:
        beads = self.beads
        for (a, b), length in links.items():
            gap = beads[b] - beads[a]
            gap *= 0.5 * (1 - length / abs(gap))
            beads[a] += gap
            beads[b] -= gap

    def _keep_inside(self) -> None:
        """The edge ripples, or the trail would run along it dead straight."""
        for i, bead in enumerate(self.beads):
            margin = _reach(i) - 0.1 if i <= _VILLAGE else _MARGIN
            x, y = bead.real, bead.imag
            wide, high = self.half.real - margin, self.half.imag - margin
            if abs(x) > wide - 0.5 or abs(y) > high - 0.5:
                if i > _VILLAGE:
                    wide -= 0.25 + 0.25 * math.sin(y * 1.4 + x)
                    high -= 0.25 + 0.25 * math.sin(x * 1.4 + y)
                self.beads[i] = complex(max(-wide, min(wide, x)), max(-high, min(high, y)))


def _reach(bead: int) -> float:
    return {_START: START_RADIUS + 0.1, _VILLAGE: VILLAGE_RADIUS + 0.1}.get(bead, _ELBOW)
