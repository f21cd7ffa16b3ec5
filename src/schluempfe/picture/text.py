"""A position as text: 80 columns, ASCII marks, and nothing told by colour alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from schluempfe.language import Phrase
from schluempfe.rules.boards.board import Board
from schluempfe.rules.kernel import START, VILLAGE
from schluempfe.rules.position import Position
from schluempfe.rules.record import Player

LETTERS = "ABCD"
STYLES = {
    "red": "bold red",
    "yellow": "bold yellow",
    "green": "bold green",
    "purple": "bold magenta",
}
_WIDTH, _LABEL, _CELL, _CELLS = 79, 9, 4, 17
_TITLES = {
    "opening": Phrase("Opening"),
    "right": Phrase("Right"),
    "left": Phrase("Left"),
    "main": Phrase("Main"),
    "back": Phrase("Way back"),
}
LEGEND = Phrase("~ river   + flower or owl   Bzz the fly   A2 two of A's Smurfs   * black")


def style_of(player: Player) -> str:
    return STYLES[player.colour or "red"]


def draw(position: Position, players: Sequence[Player], language: str) -> Text:
    board, pieces = position.rules.board, _pieces(position, players)
    lines = [_row(Phrase("Start").text(language), pieces[START])]
    for name, stretch in board.stretches.items():
        if not stretch:
            continue
        for first in range(0, len(stretch), _CELLS):
            fields = stretch[first : first + _CELLS]
            cells = [_field(board, field) for field in fields]
            line = _row("" if first else _TITLES[name].text(language), cells)
            stacks = zip_longest(*(pieces[field] for field in fields), fillvalue=Text())
            lines += [line, *(_row("", level) for level in stacks)]
        onward = _onward(board, stretch[-1], language)
        if len(line) + len(onward) <= _WIDTH:
            line.append(onward)
        else:
            lines.append(Text(" " * (_WIDTH - len(onward))) + onward)
    lines.append(_row(Phrase("Village").text(language), pieces[VILLAGE]))
    return Text("\n").join(lines)


def _pieces(position: Position, players: Sequence[Player]) -> dict[int, list[Text]]:
    pieces = defaultdict(list, {position.fly: [Text("Bzz", "bold reverse")]})
    for letter, player, hand in zip(LETTERS, players, position.smurfs, strict=False):
        for (field, black), count in Counter(hand).items():
            mark = f"{letter}{count if count > 1 else ''}{'*' * black}"
            pieces[field].append(Text(mark, style_of(player) + " reverse" * black))
    return pieces


def _field(board: Board, field: int) -> Text:
    if field in board.river:
        return Text(f"{field}~", "cyan")
    if field in board.cures:
        return Text(f"{field}+", "bold underline")
    return Text(str(field))


def _onward(board: Board, field: int, language: str) -> Text:
    """Where the path goes from the end of a stretch."""
    targets = [str(later) for later in board.successors(field)]
    if field == board.gate:
        targets.insert(0, Phrase("Village").text(language))
    return Text(" > " + " / ".join(targets), "dim")


def _row(label: str, cells: Sequence[Text]) -> Text:
    line = Text.assemble((label.ljust(_LABEL), "dim"))
    for cell in cells:
        line.append(cell).append(" " * (_CELL - len(cell)))
    line.rstrip()
    return line
