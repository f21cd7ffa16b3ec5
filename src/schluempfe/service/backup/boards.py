"""Boards in a backup. None is ever replaced: a later version comes to stand beside the earlier."""

import secrets

from schluempfe.language import Phrase, SchluempfeError
from schluempfe.service.backup.file import Restored, SavedBoard
from schluempfe.service.call import Call
from schluempfe.service.workshop.shelf import described

MICROSECONDS = 1_000_000


async def saved(call: Call) -> list[SavedBoard]:
    return [
        SavedBoard(id=each.id, updated=each.time // MICROSECONDS, board=each.file)
        for each in await call.shared.store.boards(call.visitor)
    ]


async def restore(call: Call, boards: list[SavedBoard], result: Restored) -> None:
    store, most = call.shared.store, call.shared.limits.boards_per_visitor
    for board in boards:
        try:
            new = await call.draw(described, call.visitor, board.id, board.board.encode())
        except SchluempfeError as error:
            left_out = Phrase("A board was left out. {cause}", cause=error.phrase)
            result["problems"].append(left_out)
            continue
        new = new._replace(time=board.updated * MICROSECONDS)
        async with call.kept.shelf_lock:
            kept = {each.id: each for each in await store.boards(call.visitor)}
            here = kept.get(new.id)
            if (here and here.time >= new.time) or any(b.file == new.file for b in kept.values()):
                result["known"] += 1
            elif len(kept) >= most:
                full = Phrase("You can keep {most} boards. The others were left out.", most=most)
                return result["problems"].append(full)
            else:
                await store.write(new._replace(id=secrets.token_hex(8)) if here else new)
                result["boards"] += 1
