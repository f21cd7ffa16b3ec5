"""The memory of the app's tab over a long evening: page, table worker and thinker together.

    python -m benchmarks.app_memory [--rounds N]

A round is a game of `expert` bots on the screen, on a board of its own, with its review, the
board's report and its print set. The figure is the private memory of the tab's process.
"""

import argparse

from benchmarks.app_common import built_app, phone, renderers, with_load
from benchmarks.common import report
from schluempfe import Board
from tests.hosts.browser.tabs import HOST, Tab

ROUND = f"""async ([plan, file]) => {{ {HOST}
  const show = async (place, selector) => {{
    location.hash = place;
    while (!document.querySelector(selector)) await new Promise((later) => setTimeout(later, 100));
  }};
  const {{ url }} = await host.ask("POST tables", {{}}, plan);
  await show(url, ".ending");
  await show(`${{url}}/review`, ".review");
  await host.ask("POST workshop/report", {{}}, file);
  await host.picture("GET tables/{{id}}/print", {{ id: url.split("/").pop() }});
  await show("/games", ".games");
}}"""


def mebibytes() -> int:
    return round(max(process.memory_full_info().uss for process in renderers()) / 2**20)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    rounds = parser.parse_args().rounds
    with built_app() as (chromium, files, scratch), phone(chromium, scratch / "profile") as context:
        tab = Tab(context, files.url)
        tab.new_table()
        start, after = mebibytes(), []
        for number in range(rounds):
            board = Board.load("classic").replace(main=17 + number % 15, back=4 + number // 15)
            seats = [{"kind": "bot", "bot": "expert"}] * (2 + number % 3)
            plan = {"seats": seats, "board": board.model_dump(), "speed": "instant"}
            tab.page.evaluate(ROUND, [plan, board.to_toml()])
            after.append(mebibytes())
        report(with_load({"at_the_start_mib": start, "after_each_round_mib": after}))
