"""What the players of one game see in the terminal, and what they type."""

import sys
from contextlib import AbstractContextManager

from rich.console import Console
from rich.text import Text

from schluempfe.language import Phrase
from schluempfe.picture.rulebook import rule_cards
from schluempfe.picture.text import LEGEND, LETTERS, draw, style_of
from schluempfe.rules import events, story
from schluempfe.rules.game import Game
from schluempfe.rules.notation import Move, Roll

_LONGEST_LINE = 4096


class Screen:
    def __init__(self, game: Game, console: Console, language: str) -> None:
        self.game, self.console, self.language = game, console, language
        self.names = [story.name_of(player) for player in game.players]

    def say(self, *phrases: Phrase, seat: int | None = None) -> None:
        line = Text(" ".join(phrase.text(self.language) for phrase in phrases))
        if seat is not None:
            line = Text.assemble((LETTERS[seat], style_of(self.game.players[seat])), "  ", line)
        self.console.print(line)

    def read(self) -> str:
        self.console.print("> ", end="")
        if not (line := sys.stdin.readline(_LONGEST_LINE)):
            raise EOFError
        if not sys.stdin.isatty():
            self.console.print()
        return line.strip().removeprefix("\ufeff")

    def thinking(self) -> AbstractContextManager[object]:
        return self.console.status(Phrase("Thinking...").text(self.language), spinner="line")

    def introduce(self) -> None:
        for seat, name in enumerate(self.names):
            self.say(Phrase("{name}", name=name), seat=seat)
        if not self.game.turn_count:
            for faces in self.game.opening:
                rolls = zip(LETTERS, faces, strict=False)
                shown = ", ".join(f"{a} {face or 'Bzz'}" for a, face in rolls if face is not None)
                self.say(Phrase("Opening roll: {faces}", faces=shown))
        self.say(LEGEND)

    def show_board(self) -> None:
        self.console.print()
        self.console.print(draw(self.game.position, self.game.players, self.language))
        self.console.print()

    def show_choices(self, roll: Roll) -> None:
        position = self.game.position
        for number, move in enumerate(position.moves(roll), start=1):
            choice = story.choice(move, events.effect(position, roll, move))
            self.console.print(f"  {number}) {choice.text(self.language)}")
        for closed in events.blocked(position, roll):
            move = Move(closed.piece.field, closed.route.target, closed.piece.fly)
            why = story.why_not(closed).text(self.language)
            self.console.print(f"  x  {move}: {why}", style="dim")

    def show_hint(self, roll: Roll) -> None:
        with self.thinking():
            from schluempfe.coach.hint import hint

            advice = hint(self.game.position, roll)
        moves = self.game.position.moves(roll)
        for move, chance in advice.chances.items():
            self.console.print(f"  {moves.index(move) + 1}) {move!s:9} {chance:.1%}")
        self.say(Phrase("Best: {number}.", number=moves.index(advice.move) + 1), advice.reason)

    def show_rules(self) -> None:
        for card in rule_cards(self.game.rules):
            self.console.print(card.title.text(self.language), style="bold")
            self.say(*card.sentences)

    def show_command(self, command: str) -> None:
        self.console.print(command, soft_wrap=True)
