"""The time between a visitor's taps, as the page sees it, whatever the machine's speed."""

# A test taps faster than any person, so each press is dated a second after the one before.
DELIBERATE_TAPS = """{
  let now = 0;
  window.msBetweenTaps = 1000;
  addEventListener("pointerdown", (event) => {
    Object.defineProperty(event, "timeStamp", { value: (now += msBetweenTaps) });
  }, true);
}"""


def double_tap(page, point, between=lambda: None):
    """Two single taps 250 ms apart, as iOS reports a double tap. `between` waits for the first."""
    touch = page.evaluate("navigator.maxTouchPoints")
    tap = page.touchscreen.tap if touch else page.mouse.click
    tap(*point)
    between()
    page.evaluate("msBetweenTaps = 250")
    tap(point[0] + 4, point[1] - 3)
    page.evaluate("msBetweenTaps = 1000")


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
