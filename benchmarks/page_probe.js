// Runs in the page for page.py, and notes when things happen there.

const probe = (window.probe = { answers: [], frames: [], turns: [], waitShown: false });
let tapped = 0;

addEventListener("click", (event) => (tapped = event.timeStamp), true);

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      const { type, events } = JSON.parse(data);
      if (type !== "state") return;
      if (events.some(({ kind }) => kind === "move")) probe.turns.push(performance.now());
      const since = tapped;
      tapped = 0;
      // A timer set in a frame's callback runs once that frame is painted.
      const painted = () => probe.answers.push(performance.now() - since);
      if (since) requestAnimationFrame(() => setTimeout(painted));
    });
  }
};

new MutationObserver(() => (probe.waitShown ||= Boolean(document.querySelector(".banner"))))
  .observe(document, { childList: true, subtree: true });

probe.film = () => {
  let last = 0;
  requestAnimationFrame(function frame(now) {
    if (last) probe.frames.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
};

probe.bytes = () =>
  ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .reduce((sum, entry) => sum + entry.transferSize, 0);
