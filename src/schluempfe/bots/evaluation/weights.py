"""Weight files: where they lie, what they fit, and how general weights become a board's."""

import hashlib
import io
import json
import logging
from pathlib import Path
from typing import Any

import numpy as np

from schluempfe.bots.evaluation import general
from schluempfe.bots.evaluation.board_facts import Array, BoardFacts
from schluempfe.bots.evaluation.inputs import BLOCK, COLUMNS, COMMON_ROWS
from schluempfe.files import data_folder, write_whole
from schluempfe.jit.vectors import Floats
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.house import complete
from schluempfe.rules.ruleset import Rules

FORMAT = 1
SHIPPED = Path(__file__).parent / "trained"
GENERAL = SHIPPED / "general.npz"
# Under these house rules a board's shipped weights still play and judge better than general ones.
_MILD_RULES = ("lap", "fork")

Purpose = dict[str, Any]


class WeightsError(SchluempfeError):
    """A weight file that is damaged, or was trained for something else."""


def purpose(rules: Rules | None, players: int | None) -> Purpose:
    """What weights are trained for; without rules, any board. Names do not change the game."""
    if rules is None:
        return {"format": FORMAT, "board": "any"}
    # Defaults are left out, so that weights outlive the addition of a board key or a house rule.
    board = rules.board.model_dump(mode="json", exclude={"name", "format"}, exclude_defaults=True)
    board = {"pollen": [], "papa": [], "river": []} | board
    house = dict(sorted(rules.house.items() - complete({}).items()))
    return {"format": FORMAT, "board": board, "house": house, "players": players}


def file_name(wanted: Purpose) -> str:
    if wanted["board"] == "any":
        return GENERAL.name
    digest = hashlib.sha256(json.dumps(wanted, sort_keys=True).encode()).hexdigest()
    return f"{digest[:16]}-{wanted['players']}-players.npz"


def own_folder() -> Path:
    return data_folder() / "weights"


def best_file(rules: Rules, players: int) -> Path:
    """The user's weights for just this game, or else the board's shipped ones, or general ones."""
    wanted = purpose(rules, players)
    own, shipped = own_folder() / file_name(wanted), SHIPPED / file_name(_nearest(wanted))
    return next((path for path in (own, shipped) if path.is_file()), GENERAL)


def _nearest(wanted: Purpose) -> Purpose:
    house = {name: value for name, value in wanted["house"].items() if name not in _MILD_RULES}
    return wanted | {"house": house}


def is_learnt(rules: Rules, players: int) -> bool:
    """Whether the weights in use were trained for this very game."""
    return best_file(rules, players).name == file_name(purpose(rules, players))


def label(rules: Rules, players: int) -> str:
    """Names the weights in use, for a study's summary."""
    path = best_file(rules, players)
    return f"{'shipped' if path.parent == SHIPPED else 'own'} {path.name}"


def write(path: Path, wanted: Purpose, training: dict[str, Any], **arrays: Any) -> None:
    about, content = json.dumps({"for": wanted, "training": training}), io.BytesIO()
    np.savez_compressed(content, about=np.array(about.encode()), **arrays)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, content.getvalue())


def read(path: Path, wanted: Purpose, rows: int) -> tuple[dict[str, Any], dict[str, Array]]:
    """How a file's matrices were trained, and the matrices, if they are what is wanted."""
    try:
        with np.load(path, allow_pickle=False) as file:
            arrays = {name: file[name] for name in {*file.files, "weights"}}
        about = json.loads(arrays.pop("about").item())
        if about["for"] == wanted and all(
            each.shape == (rows, COLUMNS) and np.isfinite(each).all() for each in arrays.values()
        ):
            return about["training"], arrays
        cause = "they are for another game, or hold no numbers"
    except Exception as error:  # a damaged archive can raise nearly anything
        cause = repr(error)
    # A game goes on without them, so the log may be all that its host sees.
    logging.getLogger(__name__).error("Cannot use the weights in %s: %s", path, cause)
    raise WeightsError(
        Phrase(
            "The weights in {path} are damaged or do not fit this game. Delete the file.",
            path=quoted(str(path)),
        )
    )


def board_weights(path: Path, rules: Rules, players: int, facts: BoardFacts) -> Floats:
    """A file's weights as the network takes them on this board."""
    if path != GENERAL:
        count, wanted = COMMON_ROWS + len(facts.traits) * BLOCK, purpose(rules, players)
        wanted = _nearest(wanted) if path.parent == SHIPPED else wanted
        return read(path, wanted, count)[1]["weights"].astype(np.float32)
    weights = read(path, purpose(None, None), general.ROWS)[1]["weights"]
    # Practice magnifies a last bit. Rounded this much, the sums are the same on every machine.
    rows = general.board_rows(weights.astype(np.float64), facts)
    return rows.astype(np.float16).astype(np.float32)
