from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from schluempfe.bots.shelf import Shelf, finished


class Maker:
    def __init__(self, steps=20, failing=0):
        self.steps, self.failing, self.taken = steps, failing, 0

    def __call__(self, key):
        for _ in range(self.steps):
            self.taken += 1
            if self.taken == self.failing:
                raise KeyboardInterrupt
            yield
        return [key]


def test_callers_and_threads_share_the_work_and_the_result():
    shelf = Shelf(maker := Maker(2000), most=2)
    list(islice(shelf.getting("a"), 5))
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(finished, [shelf.getting("a") for _ in range(3)]))
    assert all(each is results[0] for each in results)
    assert (results[0], maker.taken) == (["a"], 2000)
    assert not list(shelf.getting("a"))


def test_interrupted_work_begins_anew():
    shelf = Shelf(Maker(failing=3), most=2)
    with pytest.raises(KeyboardInterrupt):
        finished(shelf.getting("a"))
    assert finished(shelf.getting("a")) == ["a"]


def test_more_jobs_at_once_than_fit_all_get_done():
    shelf, waiting = Shelf(Maker(), most=2), list("abcd")
    for _ in range(200):
        waiting = [key for key in waiting if list(islice(shelf.getting(key), 1))]
    assert not waiting
    assert len(shelf._jobs) == 2


def test_the_result_unused_longest_gives_way():
    shelf = Shelf(Maker(), most=2)
    for key in "abac":
        finished(shelf.getting(key))
    assert list(shelf._jobs) == ["a", "c"]
