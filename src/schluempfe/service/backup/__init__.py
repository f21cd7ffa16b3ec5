"""All of a visitor's games and boards as one file, and back."""

from datetime import date

from schluempfe.service.backup import boards, games
from schluempfe.service.backup.file import Backup, Restored
from schluempfe.service.call import Call
from schluempfe.service.routing import File, Routes, download

routes = Routes()


@routes.add("GET backup")
async def save_backup(call: Call) -> File:
    backup = Backup.of(await games.saved(call), await boards.saved(call))
    return download(await call.draw(backup.text), f"schluempfe-backup-{date.today()}.json")


@routes.add("POST backup")
async def restore_backup(call: Call, body: bytes) -> Restored:
    """Adds what is missing. The page sends a large backup as several small ones."""
    call.lobby.charge_creation(call.caller.address, len(body))
    backup = await call.draw(Backup.parse, body)
    result: Restored = {"games": 0, "boards": 0, "known": 0, "problems": []}
    async with call.kept.backup_lock:
        await boards.restore(call, backup.boards, result)
        await games.restore(call, backup.games, result)
    return result
