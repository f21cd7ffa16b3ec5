"""95% intervals. Games with the same dice are not independent, so they are judged by their sets."""

import math

Interval = tuple[float, float]

_Z = 1.959964


def win_interval(wins: int, games: int, squares: int = 0, share: int = 1) -> Interval:
    """Wilson's interval for a share of wins.

    The games count as many as would give the variance seen between their sets of `share` games;
    `squares` sums the square of each set's wins.
    """
    rate, worth = wins / games, float(games)
    if share > 1 and 0 < wins < games:
        # As if one more set had gone the usual way, so that a few even sets do not prove a tie.
        usual = share * rate * (1 - rate)
        spread = (squares - wins * wins * share / games + usual) / (games / share + 1)
        worth *= usual / spread
    middle = rate + _Z**2 / (2 * worth)
    half = _Z * math.sqrt(rate * (1 - rate) / worth + (_Z / (2 * worth)) ** 2)
    scale = 1 + _Z**2 / worth
    return max(0.0, (middle - half) / scale), min(1.0, (middle + half) / scale)


def mean_interval(total: int, games: int, squares: int, share: int, most: float) -> Interval:
    """Student's interval for the mean of a game's figure, which lies from 0 to `most`."""
    sets = games // share
    if sets < 3:
        return 0.0, most
    error = math.sqrt((sets * squares - total * total) / (sets - 1)) / games
    low, high = (total / games + side * _student(sets - 1) * error for side in (-1, 1))
    return min(max(0.0, low), most), min(max(0.0, high), most)


def _student(freedom: int) -> float:
    """The quantile of Student's t by its series in 1 / freedom, good to 1% from 2 up."""
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4
