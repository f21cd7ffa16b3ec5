"""Who is at a table, as one visitor sees it."""

from typing import cast

from schluempfe.bots.bot import STARS
from schluempfe.rules import story
from schluempfe.rules.boards.board import Board
from schluempfe.rules.house import HOUSE_RULES, complete
from schluempfe.tables.protocol import table as shape
from schluempfe.tables.table import Table, place_of
from schluempfe.tables.views.state import faces


def board_keys(board: Board) -> shape.BoardKeys:
    return cast(shape.BoardKeys, board.model_dump())


def table_view(table: Table, visitor: str, origin: str) -> shape.Table:
    seating, game, invitations = table.seating, table.game, table.shared.invitations
    rules, usual = game.rules, complete({})
    link = invitations.link(table.id, origin)
    hosts_seats = seating.held_by(seating.host) if seating.host else []
    return {
        "type": "table",
        "id": table.id,
        "series": table.series,
        "board": board_keys(rules.board),
        "board_title": story.board_title(rules.board.name),
        "rules": dict(rules.house),
        "house": [
            {"rule": rule, "says": HOUSE_RULES[rule].values[value]}
            for rule, value in rules.house.items()
            if value != usual[rule]
        ],
        "faces": list(faces(rules.board)),
        "real_die": seating.real_die,
        "hints": seating.hints,
        "speed": seating.speed,
        "seats": [_seat_view(table, *each, visitor) for each in enumerate(game.start.still_out)],
        "score": seating.score(game.position.winner),
        "you": {
            "seats": seating.held_by(visitor),
            "player": seating.is_player(visitor),
            "host": visitor == seating.host,
            "known": bool(visitor),
        },
        "host_name": table.name(hosts_seats[0]) if hosts_seats else None,
        "watchers": len({each.visitor or id(each) for each in table.watchers()}),
        "remote": seating.remote,
        "waiting": seating.waiting and table.journal.phase != "over",
        "closed": seating.closed,
        "warming": table.warming,
        "undo": _undo_view(table),
        "rematch": seating.rematch and place_of(seating.rematch),
        "invite": {
            "url": link,
            "qr": link and f"/api/tables/{table.id}/qr.svg",
            "reach": invitations.audience,
            "help": invitations.advice(origin),
        },
    }


def _seat_view(table: Table, index: int, smurfs: int, visitor: str) -> shape.Seat:
    seat, player = table.seating.seats[index], table.game.players[index]
    return {
        "name": table.name(index),
        "colour": player.colour or "red",
        "bot": player.bot,
        "stars": STARS.get(player.bot or ""),
        "smurfs": smurfs,
        "free": seat.free,
        "present": player.bot is not None or table.is_here(seat.holder),
        "stand_in": seat.stand_in,
        "replaceable": table.may_replace(index, visitor),
        "freeable": table.may_free(index, visitor),
    }


def _undo_view(table: Table) -> shape.UndoRequest | None:
    if not (asking := table.asking):
        return None
    return {
        "seat": asking.seat,
        "turn": asking.turn,
        "turns": table.game.turn_count - asking.turn,
        "waiting_for": sorted(
            s for each in asking.waiting_for for s in table.seating.played_by(each)
        ),
    }
