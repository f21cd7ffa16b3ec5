"""What a host and a guest do to begin."""

from playwright.sync_api import expect

SHARE_SHEET = "navigator.share = async (card) => void (window.shared = card)"


def set_up(host, *others, **settings):
    """A new table of Mia's, with a seat by link and then these bots. Returns its link."""
    seats = [{"kind": "person", "name": "Mia"}, {"kind": "link"}]
    seats += [{"kind": "bot", "bot": bot} for bot in others]
    host._open(host.ask("POST tables", {"seats": seats, "speed": "instant", **settings})["url"])
    return link_on(host)


def set_up_saved(host, saved):
    """The same for a saved game with no turns, whose second seat becomes the guest's."""
    host.open_saved(saved)
    open_people(host)
    host.page.locator('[data-key="free-1"]').click()
    host.page.locator("dialog .danger").click()
    expect(host.page.locator(".waiting")).to_be_attached()
    host.page.keyboard.press("Escape")
    return link_on(host)


def link_on(visitor):
    return visitor.page.get_by_label("Link", exact=True).last.input_value()


def choose(visitor, entry):
    visitor.button("Menu").click()
    visitor.page.locator("dialog").get_by_text(entry, exact=True).click()


def open_people(visitor):
    choose(visitor, "Who is here")


def sit_down(guest, link, name="Oma"):
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.page.locator(".seat-offer").first.click()
    expect(guest.page.locator(".seats")).to_contain_text(name)
    return guest


def banner(visitor):
    return visitor.page.locator(".banner")


def play(players, actions):
    """Whoever may roll or move does so. The first of them is the host."""
    for _ in range(actions):
        state = players[0].server_state()
        act(players[state["actor"]], state)
        expect(players[0].page.locator(".turn")).not_to_have_attribute("data-n", str(state["n"]))


def act(player, state):
    """A pass plays itself."""
    if [move["route"] for move in state["moves"]] != ["pass"]:
        control = ".choice" if state["moves"] else '.die[aria-disabled="false"]'
        player.page.locator(f'.turn[data-n="{state["n"]}"] {control}').last.click()


def expect_in_step(host, *guests):
    state = host.server_state()
    for guest in guests:
        expect(guest.page.locator(".turn")).to_have_attribute("data-n", str(state["n"]))
        guest.expect_position(state["position"]["text"])
