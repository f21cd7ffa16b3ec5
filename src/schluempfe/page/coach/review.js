// The review of a game: puts its parts together, and keeps them on the same turn.

import { loadLayouts } from "../board/view.js";
import { request } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { announce, showError } from "../core/notices.js";
import { showFailure } from "../core/router.js";
import { linkButton, signpost } from "../core/widgets.js";
import { accounts } from "./accounts.js";
import { chanceChart } from "./chart.js";
import { mistakes, turningPoints } from "./findings.js";
import { momentView } from "./moment.js";
import { gettingReady, PATIENCE_MS } from "./words.js";

/** @import { Visit } from "../core/router.js" */
/** @import { Table } from "../protocol.js" */
/** @import { Review } from "./shapes.js" */

/** @param {Visit} visit */
export async function show(visit) {
  const building = build(visit);
  /** @type {Promise<undefined>} */
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const quick = await Promise.race([building, slow]);
  if (quick) return quick;
  const waiting = signpost("papa-figure", t("Review"), gettingReady());
  waiting.classList.add("pondering");
  announce(gettingReady());
  building.then(
    (screen) => {
      waiting.replaceWith(screen);
      if (screen.isConnected) announce(t("The review is ready."));
    },
    (error) => visit.signal.aborted || showFailure(error),
  );
  return waiting;
}

/** @param {Visit} visit */
async function build({ params: [id], query, signal }) {
  const address = `/api/tables/${id}`;
  /** @type {[{table: Table}, Awaited<ReturnType<typeof loadLayouts>>, Review]} */
  const [{ table }, layouts, review] = await Promise.all([request(address), loadLayouts(id), request(`${address}/review`)]);
  const total = review.turns.length;
  const back = linkButton("arrow", t("To the table"), `/t/${id}`);
  if (!total) return signpost("papa-figure", t("Review"), t("Nobody has moved yet."), back);

  const screen = h("div", { class: "review" });
  const chart = chanceChart(table, review, pick);
  const moment = momentView(table, layouts, review, pick);
  let shown = -1;

  /** @param {number} wanted So many turns have been played. */
  async function pick(wanted) {
    const played = Math.max(0, Math.min(total, wanted));
    if (played === shown) return;
    shown = played;
    chart.show(played);
    for (const entry of screen.querySelectorAll("[data-played]")) {
      entry.ariaCurrent = String(entry.getAttribute("data-played") === String(played));
    }
    await moment.show(played).catch(showError);
  }

  /** @param {number} played */
  async function reveal(played) {
    await pick(played);
    // Where the lists are below the board, not beside it.
    scene.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  function press({ key, target, altKey }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !(target instanceof HTMLInputElement) && !altKey) void pick(shown + step);
  }

  const scene = h("div", { class: "scene" }, moment.board, moment.card);
  const words = h("div", {}, h("h1", {}, t("Review")), h("p", {}, say(review.verdict)));
  fill(
    screen,
    h("header", { class: "card verdict" }, sprite("papa-figure"), words),
    h("div", { class: "stage" }, chart.element, scene),
    h(
      "div",
      { class: "lists" },
      turningPoints(table, review, reveal),
      mistakes(table, review, reveal),
      accounts(table, review),
      h("div", { class: "row" }, back, linkButton("play", t("Replay"), `/t/${id}/replay`)),
    ),
  );
  document.addEventListener("keydown", press, { signal });
  await pick(Number.parseInt(query.get("turn") ?? "") || (review.turning_points[0]?.turn ?? total) + 1);
  return screen;
}
