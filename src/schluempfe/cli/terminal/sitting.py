"""One sitting at a game in the terminal: turns, commands, and saving before anything is shown."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.console import Console

from schluempfe.bots.bot import Chooser
from schluempfe.bots.custom import checked_choice
from schluempfe.cli.terminal.saving import GameFile
from schluempfe.cli.terminal.screen import Screen
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.picture.text import LEGEND
from schluempfe.rules import events, story
from schluempfe.rules.game import Game
from schluempfe.rules.kernel import MAX_TURNS
from schluempfe.rules.notation import Move, Roll

_HELP = Phrase("Type a move's number, or: hint, undo, save [FILE], rules, quit (h, u, s, r, q).")
_DIE_HELP = Phrase(
    "Type what the die shows, like 3, or F3 for the fly and then a 3. 'wrong' (w) corrects it."
)
# Both languages' words work, whichever is shown.
_COMMANDS = {
    "hint": ("h", "hint", "t", "tipp"),
    "undo": ("u", "undo", "z", "zurück", "zurueck"),
    "wrong": ("w", "wrong", "falsch"),
    "save": ("s", "save", "speichern"),
    "rules": ("r", "rules", "regeln"),
    "quit": ("q", "quit", "exit", "e", "ende"),
    "help": ("?", "help", "hilfe"),
}


class Sitting:
    def __init__(
        self,
        game: Game,
        bots: Sequence[Chooser | None],
        path: Path,
        console: Console,
        language: str,
    ) -> None:
        self.game, self.bots = game, bots
        self.screen = Screen(game, console, language)
        self.file = GameFile(game, path, self.screen)

    def run(self) -> None:
        """Play until the game ends or the players leave."""
        game, screen = self.game, self.screen
        if not self.file.path.exists():
            game.save(self.file.path)  # a path that cannot work is refused before the game begins
        try:
            screen.introduce()
            if None in self.bots:
                self._help()
            while game.position.winner is None and not self._endless():
                self._turn()
            screen.show_board()
        except EOFError, KeyboardInterrupt:
            screen.console.print()
        finally:
            saved = self.file.save_for_good()
        if not saved:
            raise SchluempfeError(Phrase("The last turns could not be saved."))
        if game.position.winner is None:
            screen.say(Phrase("The game is saved. To go on:"))
            screen.show_command(f'schluempfe play --resume "{self.file.path}"')
        else:
            screen.say(Phrase("To see luck and mistakes:"))
            screen.show_command(f'schluempfe review "{self.file.path}"')

    def _endless(self) -> bool:
        return None not in self.bots and self.game.turn_count >= MAX_TURNS

    def _turn(self) -> None:
        position, screen = self.game.position, self.screen
        seat, bot = position.mover, self.bots[position.mover]
        roll = self._persons_roll() if bot is None else self.game.roll()
        if roll is None:
            return
        screen.say(story.rolled(screen.names[seat], roll), seat=seat)
        if bot is None:
            move = self._persons_move(roll)
        else:
            with screen.thinking():
                move = checked_choice(bot, position, roll)
        if move is not None:
            effect = events.effect(position, roll, move)
            self.game.play(move)
            screen.say(*story.played(screen.names, seat, move, effect), seat=seat)

    def _persons_roll(self) -> Roll | None:
        game, seat = self.game, self.game.position.mover
        if not game.settings.real_die:
            game.roll()
        self.file.save()
        self.screen.show_board()
        if game.open_roll is None:
            question = Phrase("{name}, what does the die show?", name=self.screen.names[seat])
            self.screen.say(question, seat=seat)
            if shown := self._ask({roll.lower(): roll for roll in game.rules.rolls}):
                game.roll(shown)
                self.file.save()
                return shown
            return None
        return game.open_roll

    def _persons_move(self, roll: Roll) -> Move | None:
        self.screen.show_choices(roll)
        moves = self.game.position.moves(roll)
        answers = {str(number): move for number, move in enumerate(moves, start=1)}
        answers |= {str(move).lower(): move for move in moves}
        return self._ask(answers | {"": moves[0]} if len(moves) == 1 else answers)

    def _ask[Answer: (Move, Roll)](self, answers: Mapping[str, Answer]) -> Answer | None:
        """Obey commands until one of the answers is typed. None means that the turn begins anew."""
        game, screen = self.game, self.screen
        while True:
            word, _, rest = screen.read().partition(" ")
            if picked := answers.get(word.lower().rstrip(").") + rest):
                return picked
            match next((name for name, words in _COMMANDS.items() if word.lower() in words), None):
                case "hint" if not game.settings.hints:
                    screen.say(Phrase("This game is played without hints."))
                case "hint" if game.open_roll:
                    screen.show_hint(game.open_roll)
                case "wrong" if game.settings.real_die and game.open_roll:
                    game.withdraw_roll()
                    return None
                case "undo":
                    if self._undo():
                        return None
                case "save":
                    self.file.save_as(rest.strip().strip('"'))
                case "rules":
                    screen.show_rules()
                case "quit":
                    raise EOFError
                case "help":
                    screen.say(LEGEND)
                    self._help()
                case _:
                    screen.say(Phrase("{text} is not one of the choices.", text=quoted(word)))
                    self._help()

    def _help(self) -> None:
        if self.game.settings.real_die:
            self.screen.say(_DIE_HELP)
        self.screen.say(_HELP)

    def _undo(self) -> bool:
        """Go back to a person's last turn, past the bots' answers."""
        if all(self.bots[turn.position.mover] is not None for turn in self.game.turns[-4:]):
            self.screen.say(Phrase("There is no turn to take back."))
            return False
        while self.bots[self.game.undo().position.mover] is not None:
            pass
        self.screen.say(Phrase("Taken back. The same rolls come again."))
        return True
