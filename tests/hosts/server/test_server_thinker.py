import os
from contextlib import closing

import pytest

from schluempfe import Board
from schluempfe.hosts.server.thinker import PoolThinker
from schluempfe.tables.refusal import Refusal
from tests.client import eventually
from tests.in_memory import House


def test_lanes_have_their_own_processes_and_outlive_errors_and_crashes():
    with closing(House()) as house, closing(PoolThinker()) as thinker:

        def call(*job):
            return house.run(thinker.call(*job))

        quick = call("quick", os.getpid)
        assert len({quick, call("long", os.getpid), call("draw", os.getpid)}) == 3
        with pytest.raises(Refusal, match="There is no board"):
            call("quick", Board.load, "nowhere")
        assert call("quick", os.getpid) == quick
        with pytest.raises(Refusal, match="could not work that out"):
            call("quick", os._exit, 1)
        assert call("quick", os.getpid) != quick


def test_the_bots_first_pause_has_the_rest_compiled_by_a_process_that_ends(tmp_path, monkeypatch):
    monkeypatch.setenv("SCHLUEMPFE_CACHE", str(tmp_path))
    with closing(House()) as house, closing(PoolThinker()) as thinker:
        house.run(thinker.call("quick", os.getpid))
        eventually(lambda: thinker._precompiler.process)
        assert thinker._precompiler.process.wait(300) == 0
    compiled = {file.name.partition("-")[0] for file in (tmp_path / "compiled").iterdir()}
    assert compiled >= {"_fill", "_sweep", "play", "learn", "adam", "_games"}
