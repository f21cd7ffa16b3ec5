"""Records what a page shows and sounds only for a moment, so that no test has to catch it."""

RECORDER = """
window.noticed = { tones: [], hops: [], signs: [], animations: 0 };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (...args) {
  noticed.tones.push(this.type);
  return start.apply(this, args);
};
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, options) {
  noticed.animations += 1;
  if (this.matches(".walker")) noticed.hops.push(frames.transform.at(-1));
  return animate.call(this, frames, options);
};
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (!target.matches?.(".board-effects")) continue;
    for (const node of addedNodes) {
      if (node.matches(".sign")) noticed.signs.push(node.querySelector("use").getAttribute("href"));
    }
  }
}).observe(document, { childList: true, subtree: true });
"""


def record(visitor):
    """Returns a function that gives what the visitor's page has shown since it loaded."""
    visitor.context.add_init_script(RECORDER)
    return lambda: visitor.page.evaluate("noticed")
