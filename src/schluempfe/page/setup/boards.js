// The boards to choose from, each with its picture and how long a game on it takes.

import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { glyph } from "../core/icons.js";
import { showError } from "../core/notices.js";
import { radios } from "../core/widgets.js";
import { pictureAt } from "../transport/host.js";
import { Estimates } from "./minutes.js";
import { chosenBoard } from "./plan.js";

/** @import { Offer, Plan } from "./plan.js" */

// Beside the chosen board, only so many get their minutes.
const ESTIMATED = 4;

/**
 * @param {Offer} offer
 * @param {Plan} plan
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function boardChooser(offer, plan, changed, signal) {
  const element = h("div");
  const estimates = new Estimates();
  /** @type {Map<string, {image: HTMLImageElement, time: HTMLElement}>} */
  const cards = new Map();
  let [drawn, rounds] = ["", 0];

  /** @param {string} id */
  function card(id) {
    const parts = cards.get(id) ?? { image: h("img", { alt: "", loading: "lazy" }), time: h("small") };
    cards.set(id, parts);
    return parts;
  }

  /** Builds the cards anew only if they are others now, so that no tap is lost. */
  function draw() {
    const listed = JSON.stringify(offer.boards.map(({ id, title }) => [id, title]));
    for (const { id, picture } of offer.boards) {
      const { image } = card(id);
      if (picture && !image.src) pictureAt(picture).then((address) => (image.src = address), showError);
    }
    if (drawn === (drawn = listed)) return;
    const group = { name: "board", legend: t("Which board?"), look: "picks boards", value: chosenBoard(offer, plan).id };
    const choose = (/** @type {string} */ id) => {
      plan.board = id;
      changed();
    };
    fill(element, radios(group, offer.boards.map(({ id, title }) => [id, [card(id).image, h("b", {}, say(title)), card(id).time]]), choose));
  }

  /** One question at a time, the chosen board's first: a game that is started waits for one at most. */
  async function estimate() {
    const round = ++rounds;
    const boards = new Set([chosenBoard(offer, plan), ...offer.boards.slice(0, ESTIMATED)]);
    for (const each of offer.boards) if (!boards.has(each)) fill(card(each.id).time);
    for (const board of boards) {
      const words = board.board ? await estimates.wordsFor(plan, board) : "";
      if (round !== rounds || signal.aborted) return;
      fill(card(board.id).time, words && [glyph("clock"), words]);
    }
  }

  return { element, draw, estimate };
}
