"""A review in the terminal. It reads without colour, and in ASCII where that is all there is."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table

from schluempfe.coach.findings import Review
from schluempfe.coach.verdict import GRADE_NAMES, caveat, ledger, told, verdict
from schluempfe.language import Phrase
from schluempfe.rules.game import Game
from schluempfe.rules.story import Name, name_of

WORST_MISTAKES = 10
_ROWS, _MARGIN, _WIDEST = 4, 7, 110
_BLOCKS, _ASCII = " ▁▂▃▄▅▆▇█", " .:#"
_STYLES = {"purple": "magenta"}


def area_chart(shares: Sequence[float], levels: str) -> list[str]:
    """A column for each share from 0 to 1; `levels` are a cell's fillings from empty to full."""
    full = len(levels) - 1
    heights = [round(share * _ROWS * full) for share in shares]
    return [
        "".join(levels[min(max(height - row * full, 0), full)] for height in heights)
        for row in reversed(range(_ROWS))
    ]


class ReviewText:
    def __init__(self, game: Game, review: Review, screen: Console, language: str) -> None:
        self.game, self.review, self.screen, self.language = game, review, screen, language
        self.names = [self._text(name_of(player)) for player in game.players]

    def show(self, every_mistake: bool) -> None:
        self.screen.print(self._text(verdict(self.review, self.names)), style="bold")
        if warning := caveat(self.review):
            self.screen.print(self._text(warning))
        self._best_moments()
        if self.review.turns:
            self._chart()
            self._turning_points()
            self._mistakes(every_mistake)
        self._players()

    def _text(self, phrase: Name) -> str:
        return phrase if isinstance(phrase, str) else phrase.text(self.language)

    def _heading(self, title: Phrase) -> None:
        self.screen.print(f"\n{self._text(title)}", style="bold")

    def _number(self, share: float, form: str) -> str:
        whole, tenths = format(100 * share, form).split(".")
        return self._text(Phrase("{whole}.{tenths}", whole=whole, tenths=tenths))

    def _story(self, turn: int) -> tuple[str, str]:
        number = self._text(Phrase("Turn {number}", number=turn + 1))
        return number, " ".join(map(self._text, told(self.names, self.game.turn(turn))))

    def _best_moments(self) -> None:
        table = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
        for player in self.review.players:
            if player.best_turn is not None:
                table.add_row(*self._story(player.best_turn))
        if table.row_count:
            self._heading(Phrase("Everyone's best moment"))
            self.screen.print(table)

    def _chart(self) -> None:
        self._heading(Phrase("Chance to win, turn by turn"))
        chances, turns = self.review.chances, len(self.review.turns)
        width = max(min(self.screen.width, _WIDEST) - _MARGIN - 1, 10)
        shown = [chances[round(column * turns / (width - 1))] for column in range(width)]
        levels = _ASCII if self.screen.options.ascii_only else _BLOCKS
        for seat, player in enumerate(self.game.players):
            self.screen.print(f"{'':{_MARGIN}}{self.names[seat]}")
            rows = area_chart([each[seat] for each in shown], levels)
            for label, row in zip(("100%", "", "", "0%"), rows, strict=True):
                self.screen.print(f"{label:>{_MARGIN - 2}} |", end="")
                self.screen.print(
                    row.rstrip(), style=_STYLES.get(str(player.colour), player.colour)
                )
        axis = ["-"] * width
        for letter, point in zip("ABCDEFGH", self.review.turning_points, strict=False):
            axis[round((point.turn + 1) * (width - 1) / turns)] = letter
        self.screen.print(f"{'+':>{_MARGIN}}{''.join(axis)}")
        self.screen.print(f"{'':{_MARGIN}}0{turns:>{width - 1}}")

    def _turning_points(self) -> None:
        if not self.review.turning_points:
            return
        self._heading(Phrase("Turning points"))
        table = Table.grid("", "", "", padding=(0, 2))
        for letter, point in zip("ABCDEFGH", self.review.turning_points, strict=False):
            around = self.review.chances[point.turn : point.turn + 2]
            old, new = (f"{each[point.seat]:.0%}" for each in around)
            swing = Phrase(
                "{name}: from {old} to {new}", name=self.names[point.seat], old=old, new=new
            )
            turn, story = self._story(point.turn)
            table.add_row(letter, turn, f"{self._text(swing)}\n{story}")
        self.screen.print(table)

    def _mistakes(self, every: bool) -> None:
        self._heading(Phrase("Mistakes"))
        mistakes = sorted(self.review.mistakes, key=lambda each: -each.loss)
        if not mistakes:
            self.screen.print(self._text(Phrase("No mistakes. Well played!")))
            return
        titles = [Phrase("Turn"), Phrase("Player"), Phrase("Rolled"), Phrase("Played")]
        titles += [Phrase("Better"), Phrase("Cost")]
        table = Table(box=box.SIMPLE_HEAD, show_edge=False)
        for index, title in enumerate([*map(self._text, titles), ""]):
            table.add_column(title, overflow="fold", no_wrap=index != 1)  # only names give way
        table.columns[0].justify = table.columns[-2].justify = "right"
        for each in mistakes if every else mistakes[:WORST_MISTAKES]:
            assert each.grade
            cells = (each.turn + 1, self.names[each.seat], each.roll, each.move, each.best)
            grade = self._text(GRADE_NAMES[each.grade])
            table.add_row(*map(str, cells), self._number(each.loss, ".1f"), grade)
        self.screen.print(table)
        if hidden := len(mistakes) - table.row_count:
            self.screen.print(
                self._text(Phrase("And {count} more: --all lists them.", count=hidden))
            )

    def _players(self) -> None:
        self._heading(Phrase("Luck and skill, in points of winning chance"))
        players = self.review.players
        columns = (Column(name, justify="right", overflow="fold") for name in self.names)
        table = Table("", *columns, box=box.SIMPLE_HEAD, show_edge=False)

        def add(title: Phrase, cells: Sequence[str]) -> None:
            table.add_row(self._text(title), *cells)

        add(Phrase("Chance at the start"), [self._number(each.start, ".1f") for each in players])
        for steps in zip(*map(ledger, players), strict=True):
            add(steps[0][0], [self._number(share, "+z.1f") for _, share in steps])
        add(Phrase("Chance at the end"), [self._number(each.result, ".1f") for each in players])
        table.add_section()
        scores = [each.accuracy for each in players]
        add(Phrase("Accuracy"), ["-" if each is None else f"{max(each, 0):.0%}" for each in scores])
        add(Phrase("Best move found"), [f"{each.best_moves}/{each.decisions}" for each in players])
        for grade, title in GRADE_NAMES.items():
            add(title, [str(each.grades[grade]) for each in players])
        self.screen.print(table)
