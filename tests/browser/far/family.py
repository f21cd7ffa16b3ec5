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
    if guest.page.url == "about:blank":
        guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.page.locator(".seat-offer").first.click()
    expect(guest.page.locator(".seats")).to_contain_text(name)
    return guest


def note_files(visitor):
    """A set that gains the name of each file of the app that the visitor loads."""
    names = set()

    def note(request):
        if request.method == "GET" and request.url.startswith(visitor.url):
            names.add(request.url.removeprefix(visitor.url).partition("#")[0] or "index.html")

    visitor.context.on("request", note)
    return names


def banner(visitor):
    return visitor.page.locator(".banner")


def play(players, actions):
    """Whoever may roll or move does so. The players are by seat, and any later seats are bots'."""
    host = players[0]
    for _ in range(actions):
        act(players[(state := settled(host, len(players)))["actor"]], state)
        await_next(host, state)


def settled(host, people):
    """The state once no bot is to act and no pass is playing itself."""
    while True:
        state = host.server_state()
        if state["actor"] < people and [move["route"] for move in state["moves"]] != ["pass"]:
            return state
        await_next(host, state)


def await_next(host, state):
    earlier = ", ".join(f'[data-n="{n}"]' for n in range(state["n"] + 1))
    expect(host.page.locator(f".turn[data-n]:not({earlier})")).to_be_attached()


def act(player, state):
    control = ".choice" if state["moves"] else '.die[aria-disabled="false"]'
    player.page.locator(f'.turn[data-n="{state["n"]}"] {control}').last.click()


def expect_in_step(host, *guests):
    state = settled(host, 2)
    for guest in guests:
        expect(guest.page.locator(".turn")).to_have_attribute("data-n", str(state["n"]))
        guest.expect_position(state["position"]["text"])
