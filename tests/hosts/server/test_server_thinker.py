import os
from contextlib import closing

import pytest

from schluempfe import Board
from schluempfe.hosts.server.thinker import PoolThinker
from schluempfe.tables.refusal import Refusal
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
