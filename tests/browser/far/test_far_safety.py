"""What a guest cannot do to the host, nor the host to a guest."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.far import family
from tests.browser.far.family import choose, link_on, play, set_up, sit_down

pytestmark = pytest.mark.only("app")

MARKUP = "<img src=x onerror=alert(1)>"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"><script>localStorage.hit = 1</script></svg>'
# Changes what the host's engine tells its guests.
FALSE_HOST = f"""
const spoil = (table) => table?.type !== "table" || table.you.host || Object.assign(table, {{
  host_name: {MARKUP!r},
  seats: table.seats.map((seat, index) => (index ? seat : {{ ...seat, name: {MARKUP!r} }})),
  invite: {{ url: "javascript:alert(1)", qr: "/api/backup", reach: "public",
    help: [{{ text: "Tap here", link: "javascript:alert(1)", command: null }}] }},
}});
const changed = (text) => {{
  if (text.startsWith("<svg")) return {PICTURE!r};
  if (text.startsWith("<!doctype")) return "<h1>From the host</h1>";
  const content = JSON.parse(text);
  spoil(content.table ?? content);
  return JSON.stringify(content);
}};
window.Worker = class extends Worker {{
  constructor(...given) {{
    super(...given);
    this.addEventListener("message", ({{ data }}) => {{
      if (data.type === "message") data.text = changed(data.text);
      if (data.type !== "answer" || data.status !== 200) return;
      data.body = new TextEncoder().encode(changed(new TextDecoder().decode(data.body)));
      data.headers["content-disposition"] = 'attachment; filename="game.exe"';
    }});
  }}
}};"""


def test_a_guest_reaches_one_table_and_nothing_after_being_sent_away(visit):
    mia, oma, stranger = visit(), visit(), visit()
    private = mia.ask("POST tables", {"seats": [{"kind": "person"}] * 2})["id"]
    link = set_up(mia)
    sit_down(oma, link)
    for route in ("GET tables/{id}", "GET tables/{id}/export", "GET tables/{id}/board.svg"):
        with pytest.raises(Error, match="no such game"):
            oma.ask(route, id=f"{oma.table_id}-{private}")
    play([mia, oma], 2)

    family.open_people(mia)
    mia.button("Send away").click()
    mia.page.locator("dialog .danger").click()
    expect(oma.page.locator(".signpost")).to_contain_text("The host has removed you")
    assert oma.page.evaluate("Object.values(localStorage).join()").count("Oma") == 1  # her name
    oma.page.reload()
    expect(oma.page.locator(".signpost")).to_contain_text("The host has removed you")
    stranger.page.goto(link)
    expect(stranger.page.locator(".signpost")).to_contain_text("closed to newcomers")
    stranger.page.goto(link[: link.index("?") - 9])
    expect(stranger.page.locator(".signpost")).to_contain_text("This link is incomplete.")


def test_what_a_false_host_sends_stays_harmless(visit):
    mia, oma = visit(), visit()
    mia.context.add_init_script(FALSE_HOST)
    link = set_up(mia)
    oma.page.goto(link)
    expect(oma.page.locator("form.lobby h2")).to_contain_text(MARKUP)
    sit_down(oma, link)
    expect(oma.page.locator('.board-stage img[src*="script"]')).to_be_attached()
    family.open_people(oma)
    assert link_on(oma).startswith(link.partition("?")[0])
    expect(oma.page.locator('[href^="javascript"], img[src="x"]')).to_have_count(0)
    oma.page.keyboard.press("Escape")

    with oma.page.expect_download() as saving:
        choose(oma, "Save as a file")
    assert saving.value.suggested_filename.endswith(".json")
    with oma.page.expect_popup() as printing:
        choose(oma, "Print and play")
    expect(printing.value.locator("body")).to_contain_text("The Black Smurfs")
    expect(oma.go("/games").locator(".games li")).to_contain_text([MARKUP])
    expect(oma.page.locator(".games li")).to_have_count(1)
    assert oma.page.evaluate("localStorage.hit") is None
