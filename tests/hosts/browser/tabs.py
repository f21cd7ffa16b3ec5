"""A tab of the built app that talks to the engine as the screens do, without showing any."""

import json

from tests.browser.visitor import PATIENCE_MS

PEOPLE = {"seats": [{"kind": "person"}] * 2}
HOST = """const script = document.querySelector("script[type=module]").src;
const host = await import(new URL("../transport/host.js", script));"""
_ASK = f"""async ([route, params, body]) => {{ {HOST}
  return host.ask(route, params, body ?? undefined);
}}"""
_JOIN = f"""async (id) => {{ {HOST}
  window.heard = {{}};
  window.line = host.connect(id, new AbortController().signal, {{
    message: (message) => (heard[message.type] = message),
    lost: () => (heard = {{}}),
  }});
}}"""


class Tab:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.goto(f"{url}en.html#/no/screen")

    def ask(self, route, body=None, **params):
        return self.page.evaluate(_ASK, [route, params, body])

    def new_table(self, plan=PEOPLE):
        return self.ask("POST tables", plan)["url"].rpartition("/")[2]

    def open_saved(self, text):
        return self.ask("POST games", text)["url"].rpartition("/")[2]

    def join(self, table_id):
        self.page.evaluate(_JOIN, table_id)
        return self.state(0)

    def until(self, condition):
        """The first true value. Playwright's own wait would breach the page's security policy."""
        return self.page.evaluate(
            f"""async () => {{
              for (const end = Date.now() + {PATIENCE_MS}; Date.now() < end; ) {{
                const found = {condition};
                if (found) return found;
                await new Promise((resolve) => setTimeout(resolve, 10));
              }}
              throw new Error(`Waited in vain. Heard: ${{JSON.stringify(window.heard)}}`);
            }}"""
        )

    def state(self, number):
        return self.until(f"heard.state?.n >= {number} && heard.state")

    def send(self, message):
        self.until(f"line.send({json.dumps(message)})")

    def act(self, number):
        """Rolls or moves once the game is at this action, and returns the next state."""
        self.send(next_action(self.state(number)))
        return self.state(number + 1)


def next_action(state):
    if state["phase"] == "roll":
        return {"type": "roll", "n": state["n"]}
    return {"type": "move", "n": state["n"], "move": state["moves"][0]["move"]}
