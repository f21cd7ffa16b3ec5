"""The file in which a terminal game is kept."""

import secrets
import time
from pathlib import Path

from schluempfe.cli.terminal.screen import Screen
from schluempfe.files import as_path, data_folder, reason_of
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.game import Game


class GameFile:
    def __init__(self, game: Game, path: Path, screen: Screen) -> None:
        self.game, self.path, self.screen = game, path, screen

    def save(self) -> bool:
        """A failure ends no game: the next turn tries again."""
        return self._write(self.path)

    def save_for_good(self) -> bool:
        """No turn follows, so the data folder stands in for a file that cannot be written."""
        return self.save() or self._write(new_path())

    def save_as(self, name: str) -> None:
        try:
            path = as_path(name).expanduser().resolve() if name else self.path
            if path != self.path:
                refuse_to_overwrite(path)
        except SchluempfeError as error:
            self.screen.say(error.phrase)
        except (OSError, RuntimeError) as error:
            self.screen.say(Phrase("Could not save: {reason}", reason=str(error)))
        else:
            if self._write(path):
                self.screen.say(Phrase("Saved as {path}.", path=quoted(str(path))))

    def _write(self, path: Path) -> bool:
        try:
            self.game.save(path)
        except OSError as error:
            self.screen.say(Phrase("Could not save: {reason}", reason=reason_of(error)))
            return False
        self.path = path
        return True


def refuse_to_overwrite(path: Path) -> None:
    if path.exists():
        raise SchluempfeError(
            Phrase("{path} exists already. Choose another name.", path=quoted(str(path)))
        )


def new_path() -> Path:
    folder = data_folder() / "terminal"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}.json"


def last_path() -> Path:
    if not (saved := list((data_folder() / "terminal").glob("*.json"))):
        raise SchluempfeError(Phrase("There is no terminal game to go on with."))
    return max(saved, key=lambda path: path.stat().st_mtime_ns)
