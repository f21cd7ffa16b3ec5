"""`schluempfe games`: every game on this server, whoever's browser it belongs to."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from schluempfe.cli import serve
from schluempfe.cli.options import JsonOption, print_json
from schluempfe.language import Phrase, SchluempfeError, quoted

if TYPE_CHECKING:
    from schluempfe.hosts.server.addresses import Addresses
    from schluempfe.hosts.server.statements import Read
    from schluempfe.rules.game import Game
    from schluempfe.tables.archive import Summary
    from schluempfe.tables.seating import Seating

SHORT_ID = 8

app = typer.Typer(help="List, export and reopen the server's games.", no_args_is_help=True)
GameArgument = Annotated[str, typer.Argument(help="A game's id, its first letters, or its link.")]


@contextmanager
def _database(data: Path | None) -> Iterator[Read]:
    from schluempfe.hosts.server.migrations import FILE_NAME, reading

    folder = serve.folder_of(data)
    if not (folder / FILE_NAME).exists():
        yield lambda sql, parameters: []
        return
    with reading(folder) as connection:
        yield lambda sql, parameters: connection.execute(sql, parameters).fetchall()


def _find(read: Read, text: str) -> str:
    from schluempfe.hosts.server.statements import ids_beginning

    start = text.strip().partition("/t/")[2].partition("#")[0].partition("/")[0] or text.strip()
    found = ids_beginning(read, start.lower()) if start.isascii() and start.isalnum() else []
    if len(found) == 1:
        return found[0]
    if found:
        raise SchluempfeError(Phrase("Several games begin with {id}.", id=quoted(text)))
    raise SchluempfeError(
        Phrase("There is no game {id}. 'schluempfe games list' shows them all.", id=quoted(text))
    )


def _load(data: Path | None, text: str) -> tuple[str, Seating, Game]:
    from schluempfe.hosts.server import statements
    from schluempfe.tables.archive import replay

    with _database(data) as read:
        game_id = _find(read, text)
        seating, journal = replay(game_id, statements.game(read, game_id))
    return game_id, seating, journal.game


def _describe(game: Summary) -> dict[str, Any]:
    from schluempfe.rules.story import name_of

    players = game.seating.players if game.seating else ()
    return {
        "id": game.id,
        "updated": datetime.fromtimestamp(game.updated).isoformat(" ", "minutes"),
        "board": game.board,
        "players": [str(name_of(player)) for player in players],
        "turns": game.turns,
        "winner": None if game.winner is None else str(name_of(players[game.winner])),
        "damaged": game.seating is None,
    }


@app.command("list")
def list_games(data: serve.DataOption = None, as_json: JsonOption = False) -> None:
    """List all games, the latest first."""
    from schluempfe.hosts.server import statements
    from schluempfe.tables.archive import summary

    with _database(data) as read:
        games = [_describe(summary(game)) for game in statements.games(read, None)]
    if as_json:
        return print_json({"games": games})
    if not games:
        print(f"There are no games in {serve.folder_of(data)}.")
    for game in games:
        outcome = f"won by {game['winner']}" if game["winner"] else "unfinished"
        players = ", ".join(game["players"])
        about = f"{game['updated']}  {game['board']}: {players}; {game['turns']} turns, {outcome}"
        print(f"{game['id'][:SHORT_ID]}  {'damaged' if game['damaged'] else about}")


@app.command()
def export(
    game: GameArgument,
    file: Annotated[Path | None, typer.Argument(help="Without it, standard output.")] = None,
    data: serve.DataOption = None,
) -> None:
    """Write a game as a saved game."""
    _, _, played = _load(data, game)
    if file:
        played.save(file)
    else:
        sys.stdout.buffer.write(played.dumps().encode())


@app.command()
def reopen(
    game: GameArgument,
    guests: Annotated[
        bool, typer.Option("--guests", help="Only print the guests' links; your seats stay put.")
    ] = False,
    port: serve.PortOption = None,
    no_browser: serve.NoBrowserOption = False,
    data: serve.DataOption = None,
    lan: serve.LanOption = False,
    host: serve.HostOption = None,
    public_url: serve.PublicUrlOption = None,
) -> None:
    """Open a game as the one who set it up, and print links that give guests their seats back."""
    from schluempfe.hosts.server.launch import launch
    from schluempfe.rules.story import name_of

    game_id, seating, _ = _load(data, game)

    def ready(addresses: Addresses, running: bool) -> None:
        own = f"{addresses.local_url}/t/{game_id}#key={seating.key}"
        print("Each link works once." if guests else f"Each link works once.\nYours: {own}")
        for seat in seating.seats:
            if seat.holder not in (None, seating.host):
                address = addresses.invitation_url() or addresses.local_url
                print(f"For {name_of(seat.player)}: {address}/t/{game_id}#key={seat.key}")
        serve.announce(addresses, running)
        if not (no_browser or guests):
            serve.open_browser(own, wait=running)

    launch(serve.folder_of(data), ready, port=port, host=host, lan=lan, public_url=public_url)
