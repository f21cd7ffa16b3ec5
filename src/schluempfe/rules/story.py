"""The game in a child's words, for the page, its screen reader and the terminal."""

from collections.abc import Sequence

from schluempfe.language import Phrase, Plural
from schluempfe.rules.boards.board import Board
from schluempfe.rules.events import Blocked, Effect
from schluempfe.rules.kernel import START, VILLAGE
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.record import Player

Name = str | Phrase

COLOUR_NAMES = {
    "red": Phrase("Red"),
    "yellow": Phrase("Yellow"),
    "green": Phrase("Green"),
    "purple": Phrase("Purple"),
}
_BOARD_TITLES = {"Classic": Phrase("Classic"), "Short": Phrase("Short")}


def name_of(player: Player) -> Name:
    return player.name or COLOUR_NAMES[player.colour or "red"]


def board_title(name: str) -> Phrase:
    return _BOARD_TITLES.get(name) or Phrase("{name}", name=name)


def place(board: Board, field: int) -> Phrase:
    if field == START:
        return Phrase("the start")
    if field == VILLAGE:
        return Phrase("the village")
    if field in board.pollen:
        return Phrase("field {field} (flower)", field=field)
    if field in board.papa:
        return Phrase("field {field} (owl)", field=field)
    return Phrase("field {field}", field=field)


def rolled(name: Name, roll: Roll) -> Phrase:
    if roll.fly:
        return Phrase("{name} rolls the fly, then a {pips}.", name=name, pips=roll.pips)
    return Phrase("{name} rolls a {pips}.", name=name, pips=roll.pips)


def choice(move: Move, effect: Effect) -> Phrase:
    """A legal move, as it is offered."""
    route = effect.route
    if route is None:
        return Phrase("Pass")
    board = effect.after.rules.board
    target = place(board, move.target)
    if move.fly:
        text = Phrase("The fly to {target}", target=target)
    elif move.origin == START:
        text = Phrase("From the start to {target}", target=target)
    elif effect.home:
        text = Phrase("From field {origin} into the village", origin=move.origin)
    else:
        text = Phrase("From field {origin} to {target}", origin=move.origin, target=target)
    if route.kind == "lap":
        text = Phrase("{move}, another lap", move=text)
    if route.kind == "bounce":
        text = Phrase("{move}, into the village and back", move=text)
    if effect.shut_out:
        text = Phrase("{move}, past the village: no black Smurf may go in", move=text)
    if route.way == "left":
        text = Phrase("{move}, going left", move=text)
    if route.way == "right":
        text = Phrase("{move}, going right", move=text)
    return text


def played(names: Sequence[Name], seat: int, move: Move, effect: Effect) -> list[Phrase]:
    """What happened in a turn: the move first, then what came of it."""
    name, route = names[seat], effect.route
    if route is None:
        return [Phrase("{name} cannot move and has to wait.", name=name)]
    target = place(effect.after.rules.board, move.target)
    if move.fly:
        lines = [Phrase("{name} moves the fly to {target}.", name=name, target=target)]
    elif effect.home:
        lines = [Phrase("{name} brings a Smurf home!", name=name)]
    elif route.kind == "bounce":
        lines = [Phrase("Too high! {name} walks back to {target}.", name=name, target=target)]
    elif route.kind == "lap":
        lines = [Phrase("Too high! {name} walks on to {target}.", name=name, target=target)]
    else:
        lines = [Phrase("{name} walks to {target}.", name=name, target=target)]
    if effect.shut_out:
        lines.append(Phrase("A black Smurf may not go into the village."))
    if effect.cured:
        lines.append(Phrase("Cured! The Smurf is blue again."))
    if any(effect.blackened):
        lines.append(Phrase("The fly stings!") if effect.stung else Phrase("The sting spreads!"))
    for owner, count in zip(names, effect.blackened, strict=True):
        if count:
            lines.append(
                Plural(
                    "One of {name}'s Smurfs turns black.",
                    "{count} of {name}'s Smurfs turn black.",
                    count,
                    name=owner,
                )
            )
    if effect.after.winner is not None:
        lines.append(Phrase("{name} wins!", name=name))
    return lines


def why_not(blocked: Blocked) -> Phrase:
    """What is said of a way out of the fork holds for that way only."""
    piece, route, board = blocked
    if route.obstacle == "river":
        if route.way:
            return Phrase("This way, the Smurf would fall into the river.")
        return Phrase("This Smurf would fall into the river.")
    if route.obstacle == "past-cure":
        flower = next(field for field in route.path if field in board.cures) in board.pollen
        if route.way and flower:
            return Phrase("This way, the black Smurf would walk past the flower.")
        if route.way:
            return Phrase("This way, the black Smurf would walk past the owl.")
        if flower:
            return Phrase("This black Smurf must land right on the flower.")
        return Phrase("This black Smurf must land right by the owl.")
    if piece.fly:
        if route.target in board.pollen:
            return Phrase("The fly may not land on the flower.")
        return Phrase("The fly may not land by the owl.")
    return Phrase("This Smurf needs the exact roll to get into the village.")
