// A review's lists: best moments, turning points and mistakes. Each entry leads to its turn on the board.

import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { smurfId, sprite } from "../core/icons.js";
import { button, radios } from "../core/widgets.js";
import { moveTag } from "./moment.js";
import { letter, percent } from "./words.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Review, Table } from "../protocol.js" */
/** @typedef {(played: number) => unknown} Pick */

const FIRST_MISTAKES = 5;

/**
 * @param {number} turn From 0.
 * @param {Pick} pick
 * @param {Node} sign
 * @param {Child} title
 * @param {string} detail
 */
function entry(turn, pick, sign, title, detail) {
  const words = h("span", {}, h("span", { class: "title" }, title), " ", h("small", {}, detail));
  const attributes = { type: "button", "data-played": turn + 1, onclick: () => pick(turn + 1) };
  return h("li", {}, h("button", attributes, sign, words));
}

/**
 * @param {Table} table
 * @param {Review} review
 * @param {Pick} pick
 */
export function bestMoments(table, { players }, pick) {
  const entries = players.flatMap(({ best_turn, best_says }, seat) => {
    if (best_turn === null) return [];
    const { name, colour } = table.seats[seat];
    return entry(best_turn, pick, sprite(smurfId(colour)), h("b", {}, say(name)), best_says.map(say).join(" "));
  });
  const list = h("ul", { class: "findings" }, entries);
  return entries.length > 0 && h("section", { class: "card stack best-moments" }, h("h2", {}, t("Everyone's best moment")), list);
}

/**
 * @param {Table} table
 * @param {Review} review
 * @param {Pick} pick
 */
export function turningPoints(table, { turning_points, chances }, pick) {
  const entries = turning_points.map(({ turn, seat, says }, index) => {
    const [old, now] = [turn, turn + 1].map((each) => percent(chances[each][seat]));
    const title = t("{name}: from {old} to {new}", { name: table.seats[seat].name, old, new: now });
    const detail = `${t("Turn {number}", { number: turn + 1 })} · ${says.map(say).join(" ")}`;
    return entry(turn, pick, h("b", { class: "pin" }, letter(index)), h("b", {}, title), detail);
  });
  const list = h("ol", { class: "findings" }, entries);
  return entries.length > 0 && h("section", { class: "card stack turning numbers" }, h("h2", {}, t("Turning points")), list);
}

/**
 * The worst first. A player on their own starts with their own.
 * @param {Table} table
 * @param {Review} review
 * @param {Pick} pick
 */
export function mistakes(table, review, pick) {
  const all = [...review.turns.entries()].filter(([, { grade }]) => grade).sort(([, a], [, b]) => b.loss - a.loss);
  const body = h("div", { class: "stack" });
  let whose = table.you.seats.length === 1 ? String(table.you.seats[0]) : "all";

  /** @param {number} most */
  function draw(most) {
    const chosen = all.filter(([, { seat }]) => whose === "all" || whose === String(seat));
    const entries = chosen.slice(0, most).map(([turn, judged]) => {
      const { name, colour } = table.seats[judged.seat];
      const title = [h("b", {}, say(name)), " ", moveTag(review, judged)];
      const better = t("Better: {move}.", { move: judged.best?.label ?? "" });
      const detail = `${t("Turn {number}", { number: turn + 1 })} · ${better}`;
      return entry(turn, pick, sprite(`emblem-${colour}`), title, detail);
    });
    const showAll = () => {
      draw(Infinity);
      body.querySelectorAll("button")[most].focus();
    };
    fill(
      body,
      entries.length ? h("ol", { class: "findings" }, entries) : h("p", { class: "note" }, t("No mistakes. Well played!")),
      chosen.length > most && button("plus", t("Show all {count}", { count: chosen.length }), showAll),
    );
  }

  /** @type {[string, Child][]} */
  const options = table.seats.map(({ name, colour }, seat) => [
    String(seat),
    [sprite(`emblem-${colour}`), h("span", { class: "name" }, say(name))],
  ]);
  const group = { name: "whose", legend: t("Whose mistakes?"), look: `segments no-legend of-${options.length}`, value: whose };
  const filter = radios(group, [["all", t("Everyone")], ...options], (value) => {
    whose = value;
    draw(FIRST_MISTAKES);
  });
  draw(FIRST_MISTAKES);
  return h("section", { class: "card stack mistakes numbers" }, h("h2", {}, t("Mistakes")), all.length > 0 && filter, body);
}
