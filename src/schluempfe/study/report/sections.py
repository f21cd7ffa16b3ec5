"""A board's report in words and plots, for the terminal, the HTML file and the workshop."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from babel.numbers import format_decimal, format_percent

from schluempfe.language import Phrase
from schluempfe.picture import board_svg
from schluempfe.rules.boards.board import Board
from schluempfe.rules.house import HOUSE_RULES, complete
from schluempfe.rules.kernel import MAX_TURNS
from schluempfe.rules.story import board_title
from schluempfe.study.length import ENDLESS_TURNS, HARDLY_ENDS, PERSON_SECONDS, person_minutes
from schluempfe.study.report.plots import Axis, Bar, bars, columns

if TYPE_CHECKING:
    from schluempfe.study.report.measure import Report

_GREEN, _GOLD, _BLUE, _BLACK, _ORANGE = "#5fa85a", "#ffd23f", "#3aa5f5", "#4a4757", "#f08a4b"
_NAMED_FIELDS = 3


@dataclass(frozen=True)
class Section:
    """The sentences say what the plots show, so that nobody needs to see them."""

    key: str
    title: str
    sentences: list[str]
    plots: list[str]  # SVG


def title(report: Report) -> Phrase:
    return Phrase("Report on {name}", name=board_title(report.board["name"]))


def sections(report: Report, language: str = "en") -> list[Section]:
    return [
        Section(
            key,
            heading.text(language),
            [each.text(language) for each in content if isinstance(each, Phrase)],
            [each for each in content if isinstance(each, str)],
        )
        for key, heading, content in _Writer(report, language).parts()
    ]


class _Writer:
    """Each part yields its sentences as phrases, and its plots as text."""

    def __init__(self, report: Report, language: str) -> None:
        self._report, self._language = report, language

    def parts(self) -> list[tuple[str, Phrase, list[Phrase | str]]]:
        return [
            ("length", Phrase("How long is a game?"), [*self._length()]),
            ("ways", Phrase("Left or right?"), [*self._ways()]),
            ("seats", Phrase("Is it fair?"), [*self._seats()]),
            ("stings", Phrase("Stings and cures"), [*self._stings()]),
            ("fields", Phrase("Where do Smurfs land?"), [*self._fields()]),
            ("method", Phrase("How this was measured"), [*self._method()]),
        ]

    def _length(self) -> Iterator[Phrase | str]:
        report, shares = self._report, self._report.lengths
        endless = report.turns.mean > ENDLESS_TURNS
        if endless:
            yield HARDLY_ENDS
        if report.unfinished:
            yield Phrase(
                "Careful: {count} of {games} games had no winner after {most} turns and were "
                "stopped. So games really take longer than these figures say.",
                count=self._number(report.unfinished),
                games=self._number(report.games),
                most=self._number(MAX_TURNS),
            )
        if endless:
            return
        yield Phrase(
            "On average a game has {turns} turns, which is about {minutes} min.",
            turns=self._number(report.turns.mean),
            minutes=self._number(max(1, report.minutes.mean)),
        )
        yield Phrase(
            "Eight games in ten take {short} to {long} min.",
            short=self._number(max(1, report.minutes.short)),
            long=self._number(max(1, report.minutes.long)),
        )
        if report.random_minutes:
            yield Phrase(
                "Players who move at random need about {minutes} min.",
                minutes=self._number(report.random_minutes),
            )
        else:
            yield Phrase("Players who move at random hardly ever finish.")
        end = len(shares) * report.bin_turns
        across = [
            Axis(self._say(Phrase("turns")), end, self._number, whole=True),
            Axis(self._say(Phrase("minutes")), person_minutes(end), self._number, whole=True),
        ]
        up = Axis(self._say(Phrase("share of games")), max(shares), self._tick_percent)
        yield columns(shares, [_GREEN] * len(shares), up, across)

    def _seats(self) -> Iterator[Phrase | str]:
        chances = self._report.chances
        yield Phrase(
            "In the order of play, from whoever begins, the chances to win are {chances}.",
            chances=" · ".join(self._percent(each.share) for each in chances),
        )
        yield Phrase(
            "These figures are good to ±{points} percentage points.",
            points=self._number(max(50 * (each.high - each.low) for each in chances) + 0.05, 1),
        )
        rows = [
            Bar(
                self._say(Phrase("Seat {number}", number=seat)),
                each.share,
                self._percent(each.share),
                _GOLD,
                (each.low, each.high),
            )
            for seat, each in enumerate(chances, start=1)
        ]
        yield bars(("", rows), mark=1 / len(chances))

    def _stings(self) -> Iterator[Phrase | str]:
        report = self._report
        yield Phrase(
            "In a game the fly stings {stings} Smurfs, {infections} more catch it from a black "
            "Smurf, and {cures} are cured. {passes} turns are lost.",
            stings=self._number(report.stings, 1),
            infections=self._number(report.infections, 1),
            cures=self._number(report.cures, 1),
            passes=self._number(report.passes, 1),
        )
        rows = [
            self._bar(Phrase("stung"), report.stings, _ORANGE),
            self._bar(Phrase("infected"), report.infections, _BLACK),
            self._bar(Phrase("cured"), report.cures, _BLUE),
        ]
        yield bars(("", rows))

    def _ways(self) -> Iterator[Phrase | str]:
        left, right, duel = self._report.left, self._report.right, self._report.left_against_right
        groups = [
            (Phrase("Smurfs that take this way, per game"), left.smurfs, right.smurfs),
            (Phrase("Smurfs that turn black there, per game"), left.blackened, right.blackened),
        ]
        plots = [
            (
                self._say(heading),
                [self._bar(Phrase("left"), a, _ORANGE), self._bar(Phrase("right"), b, _BLUE)],
            )
            for heading, a, b in groups
        ]
        yield Phrase(
            "In a game {left} Smurfs go left and {right} go right. "
            "On the left way {black_left} turn black, on the right way {black_right}.",
            left=self._number(left.smurfs, 1),
            right=self._number(right.smurfs, 1),
            black_left=self._number(left.blackened, 1),
            black_right=self._number(right.blackened, 1),
        )
        if duel:
            yield Phrase(
                "If one player sends blue Smurfs left whenever possible and the other sends them "
                "right, left wins {share} of the games (±{points}).",
                share=self._percent(duel.share),
                points=self._number(50 * (duel.high - duel.low) + 0.05, 1),
            )
            sides = (Phrase("left"), duel.share, _ORANGE), (Phrase("right"), 1 - duel.share, _BLUE)
            rows = [Bar(self._say(a), won, self._percent(won), colour) for a, won, colour in sides]
            plots.append((self._say(Phrase("Wins: always left against always right")), rows))
        yield bars(*plots)

    def _fields(self) -> Iterator[Phrase | str]:
        board, landings = Board(**self._report.board), self._report.landings
        dry = sorted((f for f in landings if f not in board.river), key=landings.__getitem__)
        yield Phrase(
            "Smurfs land most often on fields {most}, and least often on {least}. "
            "The redder a field, the busier it is.",
            most=", ".join(map(str, dry[::-1][:_NAMED_FIELDS])),
            least=", ".join(map(str, dry[:_NAMED_FIELDS])),
        )
        yield board_svg(board, heat=landings)
        colours = [_GOLD if field in board.cures else _ORANGE for field in landings]
        up = Axis(self._say(Phrase("landings per game")), max(landings.values()), self._tick)
        across = Axis(
            self._say(Phrase("field (gold: flower or owl)")), board.size, self._number, True
        )
        yield columns([*landings.values()], colours, up, [across], numbered=True)

    def _method(self) -> Iterator[Phrase | str]:
        report, usual = self._report, complete({})
        yield Phrase(
            "{players} Casual bots played {games} games. A turn counts as {seconds} seconds. "
            "People play differently, and small children take longer.",
            players=report.players,
            games=self._number(report.games),
            seconds=PERSON_SECONDS,
        )
        for name, value in report.rules.items():
            if value != usual[name]:
                yield HOUSE_RULES[name].values[value]

    def _bar(self, label: Phrase, value: float, colour: str) -> Bar:
        return Bar(self._say(label), value, self._number(value, 1), colour)

    def _say(self, phrase: Phrase) -> str:
        return phrase.text(self._language)

    def _number(self, value: float, places: int = 0) -> str:
        return format_decimal(value, "#,##0" + ".0" * places, self._language)

    def _percent(self, share: float) -> str:
        return f"{self._number(100 * share, 1)}{format_percent(0, locale=self._language)[1:]}"

    def _tick(self, value: float) -> str:
        return format_decimal(value, locale=self._language)

    def _tick_percent(self, share: float) -> str:
        return format_percent(round(share, 4), locale=self._language, decimal_quantization=False)
