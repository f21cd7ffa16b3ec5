// Each player's way from their chance at the start to the result: luck apart from skill.

import { h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { smurfId, sprite } from "../core/icons.js";
import { percent, points } from "./words.js";

/** @import { Review, Table } from "../protocol.js" */

/**
 * @param {Table} table
 * @param {Review} review
 */
export function accounts(table, review) {
  const sizes = review.players.flatMap(({ ledger }) => ledger.map(([, change]) => Math.abs(change)));
  const scale = Math.max(...sizes, 0.1);
  const help = t(
    "The numbers are points of winning chance. Luck compares every roll with an average one. Accuracy is 100% for the best moves and 0% for guessing. The coach only estimates, so a little is left unexplained.",
  );
  return h(
    "section",
    { class: "card stack accounts numbers" },
    h("h2", {}, t("Luck or skill?")),
    h("div", {}, table.seats.map((_, seat) => account(table, review, seat, scale))),
    h("small", {}, help),
  );
}

/**
 * @param {Table} table
 * @param {Review} review
 * @param {number} seat
 * @param {number} scale The change that fills half a bar.
 */
function account(table, review, seat, scale) {
  const { name, colour } = table.seats[seat];
  const { start, result, ledger, accuracy, decisions, best_moves, grades } = review.players[seat];
  /**
   * @param {string} title
   * @param {string} value
   * @param {number} [change]
   */
  const row = (title, value, change) => {
    const bar = change !== undefined && h("i", { class: change < 0 ? "down" : "up", "--size": Math.abs(change) / scale });
    return h("div", { class: bar ? "change" : "level" }, h("dt", {}, title), h("dd", {}, bar, h("b", {}, value)));
  };
  const tags = /** @type {[keyof Review["grades"], number][]} */ (Object.entries(grades))
    .filter(([, count]) => count)
    .map(([grade, count]) => h("b", { class: `tag ${grade}` }, `${count} × ${say(review.grades[grade])}`));
  return h(
    "article",
    { "data-colour": colour },
    h("h3", {}, sprite(seat === review.winner ? "icon-winner" : smurfId(colour)), h("span", {}, say(name))),
    h(
      "dl",
      {},
      row(t("Chance at the start"), percent(start, 1)),
      ledger.map(([title, change]) => row(say(title), points(change), change)),
      row(t("Chance at the end"), percent(result, 1)),
    ),
    accuracy !== null && meter(Math.max(accuracy, 0)),
    h("p", {}, t("Best move found: {count} of {total}", { count: best_moves, total: decisions })),
    tags.length > 0 && h("p", { class: "tags" }, tags),
  );
}

/** @param {number} share */
function meter(share) {
  return h("p", { class: "accuracy" }, t("Accuracy"), " ", h("span", { "--share": share }), h("b", {}, percent(share)));
}
