// Runs in the page for far.py. Times are Unix milliseconds, so that two pages can be compared.

const probe = (window.probe = { tapped: 0, painted: {}, relayBytes: 0 });

addEventListener("click", (event) => (probe.tapped = performance.timeOrigin + event.timeStamp), true);

new MutationObserver(([{ target }]) => {
  const { n } = target.dataset;
  // A timer set in a frame's callback runs once that frame is painted.
  requestAnimationFrame(() => setTimeout(() => (probe.painted[n] ??= performance.timeOrigin + performance.now())));
}).observe(document, { subtree: true, attributeFilter: ["data-n"] });

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => (probe.relayBytes += data.length));
  }
};
