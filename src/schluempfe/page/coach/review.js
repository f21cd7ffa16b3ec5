// The review of a game: puts its parts together, and keeps them on the same turn.

import { loadLayouts } from "../board/view.js";
import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { announce, showError } from "../core/notices.js";
import { recall, remember } from "../core/prefs.js";
import { showFailure } from "../core/router.js";
import { linkButton, signpost, toggle } from "../core/widgets.js";
import { href } from "../transport/addresses.js";
import { ask } from "../transport/host.js";
import { accounts } from "./accounts.js";
import { chanceChart } from "./chart.js";
import { bestMoments, mistakes, turningPoints } from "./findings.js";
import { momentView } from "./moment.js";
import { NOTICEABLE_MS } from "./words.js";

/** @import { Visit } from "../core/router.js" */
/** @import { Review, Table } from "../protocol.js" */

/** @param {Visit} visit */
export async function show(visit) {
  const building = build(visit);
  /** @type {Promise<undefined>} */
  const slow = new Promise((resolve) => setTimeout(resolve, NOTICEABLE_MS));
  const quick = await Promise.race([building, slow]);
  if (quick) return quick;
  const words = t("The coach is thinking the game through. This can take a little while.");
  const waiting = signpost("papa-figure", t("Review"), words);
  waiting.classList.add("pondering");
  announce(words);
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
  const [{ table }, layouts, review] = await Promise.all([
    ask("GET tables/{id}", { id }),
    loadLayouts(id),
    ask("GET tables/{id}/review", { id }),
  ]);
  const total = review.turns.length;
  const back = linkButton("arrow", t("To the table"), href(`/t/${id}`));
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
      entry.setAttribute("aria-current", String(entry.getAttribute("data-played") === String(played)));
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
  /** @param {boolean} on */
  const showNumbers = (on) => remember("numbers", screen.classList.toggle("with-numbers", on));
  showNumbers(recall("numbers", false));
  const title = h("div", { class: "row spread" }, h("h1", {}, t("Review")), toggle(t("Numbers"), recall("numbers", false), showNumbers));
  const sentence = h("p", {}, sprite("papa-figure"), h("b", {}, say(review.verdict)));
  fill(
    screen,
    h("header", { class: "card verdict" }, title, sentence, review.caveat && h("small", {}, say(review.caveat))),
    h("div", { class: "stage" }, chart.element, scene),
    h(
      "div",
      { class: "lists" },
      bestMoments(table, review, reveal),
      turningPoints(table, review, reveal),
      mistakes(table, review, reveal),
      accounts(table, review),
      h("div", { class: "row" }, back, linkButton("play", t("Replay"), href(`/t/${id}/replay`))),
    ),
  );
  document.addEventListener("keydown", press, { signal });
  await pick(Number.parseInt(query.get("turn") ?? "") || (openingTurn(table, review) ?? total) + 1);
  return screen;
}

/**
 * The best moment of whoever is looking. Of several, or for a watcher, the winner's comes first.
 * @param {Table} table
 * @param {Review} review
 */
function openingTurn({ you }, { players, winner }) {
  const rank = (/** @type {number} */ seat) => 2 * Number(you.seats.includes(seat)) + Number(seat === winner);
  const seats = [...players.keys()].sort((a, b) => rank(b) - rank(a));
  return seats.map((seat) => players[seat].best_turn).find((turn) => turn !== null);
}
