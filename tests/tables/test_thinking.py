"""No visitor can starve another of the thinker."""

import asyncio
import time
from contextlib import closing

import pytest

from schluempfe import Board, Game, Player, Position, Rules
from schluempfe.tables import thinking
from schluempfe.tables.limits import Limits
from schluempfe.tables.refusal import Refusal, thinking_failed
from tests.client import Socket, eventually, said
from tests.in_memory import House, ThreadThinker


def endless(taken):
    while True:
        taken.append(time.sleep(0.001))
        yield


def brief():
    yield
    return "done"


def expert_to_move(position="S,S,S,S/S,S,S,S 20 2", roll="5"):
    game = Game.from_position(position, [Player(), Player(bot="expert")])
    game.roll(roll)
    return game


def test_visitors_take_turns_however_much_one_has_queued(house):
    async def order():
        shared, done = thinking.Thinking(ThreadThinker(), Limits()), []
        owners = ["greedy"] * 20 + ["modest"]

        def job(owner):
            time.sleep(0.01)  # one that ends at once would be over before the others have asked
            done.append(owner)

        await asyncio.gather(*(shared.run("quick", each, job, each) for each in owners))
        return done

    assert house.run(order()).index("modest") == 1


def test_a_long_job_holds_up_nobody_else_and_stops_when_cancelled(house):
    async def beside():
        shared, taken = thinking.Thinking(ThreadThinker(), Limits(jobs_per_visitor=20)), []
        jobs = [asyncio.create_task(shared.run_steps("greedy", endless, taken)) for _ in range(20)]
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="too much at once"):
            await shared.run_steps("greedy", brief)
        assert await shared.run_steps("modest", brief) == "done"
        assert await shared.run("quick", "greedy", int, "7") == 7
        for job in jobs:
            job.cancel()
        await asyncio.wait(jobs)
        assert taken

    house.run(beside())


def test_getting_ready_for_a_new_board_holds_up_nobody_not_even_its_owner(
    house, tmp_path, monkeypatch
):
    monkeypatch.setattr("schluempfe.bots.array_cache.cache_folder", lambda: tmp_path)
    start = Position.start(4, Rules(Board.load("short").replace(back=11)))

    async def order():
        shared, done = thinking.Thinking(ThreadThinker(), Limits()), []
        job = asyncio.create_task(shared.judge("owner", start, done.append, "judged"))
        await asyncio.sleep(0)
        await shared.run("quick", "owner", done.append, "other")
        await job
        return done

    assert house.run(order()) == ["other", "judged"]


class NeverReady:
    def __init__(self, failing=False):
        self.calls, self.failing = 0, failing

    async def call(self, lane, function, *args):
        if lane == "draw":
            return function(*args)
        if self.failing:
            raise thinking_failed()
        self.calls += 1
        await asyncio.sleep(0.001)
        return []


@pytest.mark.parametrize("going", ["leave", "delete"])
def test_work_for_a_table_that_is_gone_stops(going):
    with closing(House(thinker := NeverReady())) as house:
        host = house.visit()
        table = host.upload(expert_to_move("3,V,V,V/3,V,V,V 20 2", "1"))
        socket = host.join(table)
        eventually(lambda: thinker.calls > 5)
        live = house.service.lobby.tables[table]
        socket.close() if going == "leave" else host.http.delete(f"/api/tables/{table}")
        eventually(lambda: not live.in_use)
        calls = thinker.calls
        house.run(asyncio.sleep(0.05))
        assert thinker.calls == calls


def test_a_move_that_cannot_be_thought_out_is_played_simply():
    with closing(House(NeverReady(failing=True))) as house:
        host = house.visit()
        socket = host.join(host.upload(expert_to_move()))
        assert "plays simply" in said(socket)
        assert socket.until(Socket.my_turn).state["turn"] == 1
