// Runs in the page for app_play.py, on either host, and times things there in milliseconds.

async () => {
  const script = document.querySelector("script[type=module]").src;
  const host = script.replace(/(app\/)?main.js$/, "transport/host.js");
  const { ask, connect } = await import(host);
  const open = async (game) => (await ask("POST games", { speed: "instant" }, game)).url.split("/").pop();
  const timed = async (work, began = performance.now()) => (await work(), performance.now() - began);
  const frame = () => new Promise(requestAnimationFrame);
  window.tools = {
    open,
    timed: (route, params, body) => timed(() => ask(route, params, body ?? undefined)),
    async about(route, game) {
      const id = await open(game);
      await ask("GET tables/{id}", { id });
      return tools.timed(route, { id });
    },
    async move(game) {
      const [id, left] = [await open(game), new AbortController()];
      const seen = [];
      await new Promise((moved) => {
        const message = ({ type }) => type === "state" && seen.push(performance.now()) > 1 && moved();
        connect(id, left.signal, { message, lost() {} });
      });
      left.abort();
      return seen[1] - seen[0];
    },
    async tap(controls) {
      const number = () => document.querySelector(".turn")?.dataset.n;
      while (!document.querySelector(controls)) await frame();
      await new Promise((resolve) => setTimeout(resolve, 50 + 17 * Math.random()));
      const [before, control] = [number(), document.querySelector(controls)];
      if (!control) return tools.tap(controls);
      return timed(async () => {
        control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        do await frame(); while (number() === before);
        await new Promise((painted) => setTimeout(painted));
      });
    },
  };
}
