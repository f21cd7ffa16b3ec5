// One turn of a reviewed game: on the board, and in words.

import { BoardView } from "../board/view.js";
import { fill, h, set } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { glyph } from "../core/icons.js";
import { iconButton } from "../core/widgets.js";
import { playOnButton } from "../games/branch.js";
import { GameHistory } from "../games/history.js";
import { telling } from "../table/log.js";
import { points } from "./words.js";

/** @import { Layouts, Review, ReviewedTurn, Table } from "../protocol.js" */

// A roll that changes its player's chance by less than this is not worth a word.
const NOTABLE_LUCK = 0.02;

/**
 * @param {Table} table
 * @param {Layouts} layouts
 * @param {Review} review
 * @param {(played: number) => unknown} pick
 */
export function momentView(table, layouts, review, pick) {
  const total = review.turns.length;
  const turns = new GameHistory(table.id);
  const view = new BoardView(table, layouts);
  const counter = h("h2");
  const words = h("div", { class: "words", "aria-live": "polite", "aria-atomic": true });
  const back = iconButton("back", t("One turn back"), () => pick(wanted - 1));
  const next = iconButton("next", t("One turn on"), () => pick(wanted + 1));
  let wanted = 0;

  /**
   * Shows the board as its player saw it, with the move as an arrow.
   * @param {number} played
   */
  async function show(played) {
    wanted = played;
    const [{ position }, { turn }] = await Promise.all([turns.after(Math.max(played - 1, 0)), turns.after(played)]);
    if (wanted !== played) return;
    /** @type {ReviewedTurn | undefined} */
    const judged = review.turns[played - 1];
    view.show(position);
    view.mark({ seat: turn?.seat, moves: turn?.path.length ? [turn] : [], best: judged?.best });
    set(back, { "aria-disabled": played === 0 });
    set(next, { "aria-disabled": played === total });
    const number = t("Turn {turn} of {total}", { turn: played, total });
    const proud = table.seats.find((_, seat) => review.players[seat].best_turn === played - 1);
    fill(counter, proud ? [t("{name}'s best moment", { name: proud.name }), " ", h("small", {}, number)] : number);
    if (!turn || !judged) return fill(words, h("p", {}, t("The game begins here.")));
    fill(
      words,
      h("p", { class: "told" }, telling(table, turn)),
      h("p", { class: "tags" }, moveTag(review, judged), " ", luckTag(judged)),
      advice(judged),
    );
  }

  const playOn = playOnButton(table.id, () => Math.max(wanted - 1, 0));
  const card = h("section", { class: "card moment", tabindex: -1 }, h("header", {}, back, counter, next), words, playOn);
  return { board: view.element, card, show };
}

/**
 * @param {Review} review
 * @param {ReviewedTurn} judged
 */
export function moveTag(review, { grade, loss, forced }) {
  if (grade) return h("b", { class: `tag ${grade}` }, say(review.grades[grade]), " ", inPoints(-loss));
  if (forced) return h("b", { class: "tag numbers" }, t("No choice"));
  return h("b", { class: "tag good" }, glyph("check"), loss ? t("Good move") : t("Best move"));
}

/** @param {number} change */
function inPoints(change) {
  return h("span", { class: "numbers" }, points(change));
}

/** @param {ReviewedTurn} judged */
function luckTag({ luck }) {
  const word = luck > 0 ? t("Lucky roll") : t("Unlucky roll");
  return Math.abs(luck) >= NOTABLE_LUCK && h("b", { class: "tag luck" }, glyph("die"), word, " ", inPoints(luck));
}

/** @param {ReviewedTurn} judged */
function advice({ best, reason, grade }) {
  if (!best || !reason) return null;
  const move = best.label;
  const better = grade ? t("Better: {move}.", { move }) : t("A little better: {move}.", { move });
  return h("p", { class: "advice" }, glyph("bulb"), h("span", {}, h("b", {}, better), " ", say(reason)));
}
