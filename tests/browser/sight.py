"""Finds what a player cannot read: things that are covered, cut off or beyond the screen's edge."""

SIZES = [(360, 640), (360, 560), (390, 844), (640, 360), (844, 390), (768, 1024), (1024, 690)]
SIZES += [(1280, 800), (1920, 1080)]

# While it looks, only what paints takes the pointer, so the browser itself says what lies on top.
UNREADABLE = """([root, pictures, scrolling]) => {
  const scope = [...document.querySelectorAll(root)].pop();
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = [...document.querySelectorAll("body *:not(svg *)")].filter(shown);
  const words = (element) =>
    [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
  const paints = all.map((element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const filled = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
    return element.matches("img") || filled || words(element).length > 0;
  });
  const look = new CSSStyleSheet();
  look.replaceSync(`:where(body *:not(svg *)), ::before, ::after { pointer-events: none !important }
    [data-paints] { pointer-events: auto !important }
    svg * { pointer-events: visiblePainted !important }`);
  all.forEach((element, index) => element.toggleAttribute("data-paints", paints[index]));
  document.adoptedStyleSheets = [look];

  const name = (element) => {
    const named = element.closest("[class]:not(svg)") ?? element;
    const sprite = element.closest("svg")?.querySelector("use")?.getAttribute("href");
    return `${named.className} ${sprite ?? element.textContent.slice(0, 30)}`;
  };
  const faults = [];
  function check(element, box, spots) {
    const beyond = (edge) => Math.max(edge.left - box.left, box.right - edge.right,
      edge.top - box.top, box.bottom - edge.bottom) > 2.5;
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (beyond(screen)) return faults.push(`${name(element)} is beyond the screen`);
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      const framed = outer.matches("button, .lesson");
      const clips = framed || getComputedStyle(outer).overflow !== "visible";
      if (clips && beyond(outer.getBoundingClientRect())) {
        return faults.push(`${name(element)} is cut off by ${outer.className}`);
      }
    }
    for (const [x, y] of spots) {
      const top = document.elementFromPoint(box.left + x * box.width, box.top + y * box.height);
      const stack = document.elementsFromPoint(box.left + x * box.width, box.top + y * box.height);
      const covered = top && !element.contains(top) && !top.contains(element);
      if (covered && (stack.some((each) => element.contains(each)) || !element.matches("svg"))) {
        return faults.push(`${name(element)} is covered by ${name(top)}`);
      }
    }
  }

  for (const element of all.filter((each) => scope.contains(each))) {
    const { width, height } = element.getBoundingClientRect();
    const { textOverflow } = getComputedStyle(element);
    const isPicture = element.matches(pictures);
    // A pixel's size is for screen readers.
    if (Math.min(width, height) <= 1 || !(isPicture || words(element).length)) continue;
    // The log takes whatever room is left, and the menu has it in full.
    // A ghost only repeats its ring.
    if (element.closest(".sr-only, .log, .ghost")) continue;
    if (scrolling) element.scrollIntoView({ block: "center", behavior: "instant" });
    const box = element.getBoundingClientRect();
    if (element.matches("[data-figure] > svg")) {
      const [x, y] = [box.x + 0.3 * width, box.y + 0.4 * height];
      const face = new DOMRect(x, y, 0.4 * width, 0.2 * height);
      check(element, face, [[0.2, 0.5], [0.5, 0.5], [0.8, 0.5]]);
    } else if (isPicture) {
      check(element, box, [[0.5, 0.5], [0.27, 0.27], [0.73, 0.27], [0.27, 0.73], [0.73, 0.73]]);
    } else if (textOverflow === "ellipsis") {
      check(element, box, [[0.2, 0.5], [0.5, 0.5]]);
    } else for (const node of words(element)) {
      const range = new Range();
      range.selectNodeContents(node);
      for (const line of range.getClientRects()) {
        if (line.width > 1) check(element, line, [[0.1, 0.5], [0.5, 0.5], [0.9, 0.5]]);
      }
    }
  }
  document.adoptedStyleSheets = [];
  all.forEach((element) => element.removeAttribute("data-paints"));
  return [...new Set(faults)];
}"""


def unreadable(page, root="main", pictures="svg.sprite", scrolling=False):
    """What is wrong with the text and the `pictures` in `root`, as a list of sentences.

    With `scrolling`, a thing counts as readable if scrolling brings it into sight.
    """
    return page.evaluate(UNREADABLE, [root, pictures, scrolling])


def resize(page, width, height):
    """Returns once the page has laid itself out for the new size."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("""async () => {
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    }""")


def unreadable_at_any_size(page, sizes=SIZES, **options):
    faults = []
    for width, height in sizes:
        resize(page, width, height)
        faults += [f"{width}x{height}: {fault}" for fault in unreadable(page, **options)]
    return faults
