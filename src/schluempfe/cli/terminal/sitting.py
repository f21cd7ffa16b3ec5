"""One sitting at a game in the terminal: turns, commands, and saving before anything is shown."""

import sys
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from schluempfe.bots.bot import Chooser
from schluempfe.bots.custom import checked_choice
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.picture.rulebook import rule_cards
from schluempfe.picture.text import LEGEND, LETTERS, draw, style_of
from schluempfe.rules import events, story
from schluempfe.rules.game import Game
from schluempfe.rules.kernel import MAX_TURNS
from schluempfe.rules.notation import Move, Roll

_LONGEST_LINE = 4096
_HELP = Phrase("Type a move's number, or: hint, undo, save [FILE], rules, quit (h, u, s, r, q).")
# Both languages' words work, whichever is shown.
_COMMANDS = {
    "hint": ("h", "hint", "t", "tipp"),
    "undo": ("u", "undo", "z", "zurück", "zurueck"),
    "save": ("s", "save", "speichern"),
    "rules": ("r", "rules", "regeln"),
    "quit": ("q", "quit", "exit", "e", "ende"),
    "help": ("?", "help", "hilfe"),
}


class Sitting:
    def __init__(
        self, game: Game, bots: Sequence[Chooser | None], path: Path, screen: Console, language: str
    ) -> None:
        self.game, self.bots, self.path = game, bots, path
        self.screen, self.language = screen, language
        self.names = [story.name_of(player) for player in game.players]

    def run(self) -> None:
        """Play until the game ends or the players leave."""
        self.game.save(self.path)
        try:
            self._introduce()
            while self.game.position.winner is None and not self._endless():
                self._turn()
            self._show_board()
        except (EOFError, KeyboardInterrupt):
            self.screen.print()
        finally:
            self.game.save(self.path)
        if self.game.position.winner is None:
            self._say(Phrase("The game is saved. To go on:"))
            self.screen.print(f'schluempfe play --resume "{self.path}"', soft_wrap=True)
        else:
            self._say(Phrase("To see luck and mistakes:"))
            self.screen.print(f'schluempfe review "{self.path}"', soft_wrap=True)

    def _endless(self) -> bool:
        return None not in self.bots and self.game.turn_count >= MAX_TURNS

    def _introduce(self) -> None:
        for letter, name, player in zip(LETTERS, self.names, self.game.players, strict=False):
            shown = name if isinstance(name, str) else name.text(self.language)
            self.screen.print(Text.assemble((letter, style_of(player)), f"  {shown}"))
        if not self.game.turn_count:
            for faces in self.game.opening:
                rolls = zip(LETTERS, faces, strict=False)
                shown = ", ".join(f"{a} {face or 'Bzz'}" for a, face in rolls if face is not None)
                self._say(Phrase("Opening roll: {faces}", faces=shown))
        self._say(LEGEND)
        if None in self.bots:
            self._say(_HELP)

    def _turn(self) -> None:
        position, roll = self.game.position, self.game.roll()
        seat, bot = position.mover, self.bots[position.mover]
        if bot is None:
            self.game.save(self.path)
            self._show_board()
        self._say(story.rolled(self.names[seat], roll), seat=seat)
        if bot is None:
            move = self._ask(roll)
        else:
            with self.screen.status(Phrase("Thinking...").text(self.language), spinner="line"):
                move = checked_choice(bot, position, roll)
        if move is not None:
            effect = events.effect(position, roll, move)
            self.game.play(move)
            self._say(*story.played(self.names, seat, move, effect), seat=seat)

    def _ask(self, roll: Roll) -> Move | None:
        """The move that the player picks, or None after taking back."""
        position = self.game.position
        moves = {str(number): move for number, move in enumerate(position.moves(roll), start=1)}
        for number, move in moves.items():
            choice = story.choice(move, events.effect(position, roll, move))
            self.screen.print(f"  {number}) {choice.text(self.language)}")
        for closed in events.blocked(position, roll):
            move = Move(closed.piece.field, closed.route.target, closed.piece.fly)
            self.screen.print(
                f"  x  {move}: {story.why_not(closed).text(self.language)}", style="dim"
            )
        answers = moves | {str(move).lower(): move for move in moves.values()}
        if len(moves) == 1:
            answers[""] = moves["1"]
        while True:
            word, _, rest = self._read().partition(" ")
            if picked := answers.get(word.lower().rstrip(").") + rest):
                return picked
            match next((name for name, words in _COMMANDS.items() if word.lower() in words), None):
                case "hint":
                    self._hint(roll, list(moves.values()))
                case "undo":
                    if self._undo():
                        return None
                case "save":
                    self._save_as(rest.strip().strip('"'))
                case "rules":
                    for card in rule_cards(self.game.rules):
                        self.screen.print(card.title.text(self.language), style="bold")
                        self._say(*card.sentences)
                case "quit":
                    raise EOFError
                case "help":
                    self._say(LEGEND)
                    self._say(_HELP)
                case _:
                    self._say(Phrase("{text} is not one of the choices.", text=quoted(word)))
                    self._say(_HELP)

    def _read(self) -> str:
        self.screen.print("> ", end="")
        if not (line := sys.stdin.readline(_LONGEST_LINE)):
            raise EOFError
        if not sys.stdin.isatty():
            self.screen.print()
        return line.strip().removeprefix("\ufeff")

    def _hint(self, roll: Roll, moves: list[Move]) -> None:
        with self.screen.status(Phrase("Thinking...").text(self.language), spinner="line"):
            from schluempfe.coach.hint import hint

            advice = hint(self.game.position, roll)
        for move, chance in advice.chances.items():
            self.screen.print(f"  {moves.index(move) + 1}) {move!s:9} {chance:.1%}")
        self._say(Phrase("Best: {number}.", number=moves.index(advice.move) + 1), advice.reason)

    def _undo(self) -> bool:
        """Go back to a person's last turn, past the bots' answers."""
        if all(self.bots[turn.position.mover] is not None for turn in self.game.turns[-4:]):
            self._say(Phrase("There is no turn to take back."))
            return False
        while self.bots[self.game.undo().position.mover] is not None:
            pass
        self._say(Phrase("Taken back. The same rolls come again."))
        return True

    def _save_as(self, name: str) -> None:
        try:
            path = Path(name).expanduser().resolve() if name else self.path
            if path != self.path:
                refuse_to_overwrite(path)
            self.game.save(path)
        except SchluempfeError as error:
            self._say(error.phrase)
        except (OSError, ValueError, RuntimeError) as error:
            self._say(Phrase("Could not save: {reason}", reason=str(error)))
        else:
            self.path = path
            self._say(Phrase("Saved as {path}.", path=quoted(str(path))))

    def _show_board(self) -> None:
        self.screen.print()
        self.screen.print(draw(self.game.position, self.game.players, self.language))
        self.screen.print()

    def _say(self, *phrases: Phrase, seat: int | None = None) -> None:
        line = Text(" ".join(phrase.text(self.language) for phrase in phrases))
        if seat is not None:
            line = Text.assemble((LETTERS[seat], style_of(self.game.players[seat])), "  ", line)
        self.screen.print(line)


def refuse_to_overwrite(path: Path) -> None:
    if path.exists():
        raise SchluempfeError(
            Phrase("{path} exists already. Choose another name.", path=quoted(str(path)))
        )
