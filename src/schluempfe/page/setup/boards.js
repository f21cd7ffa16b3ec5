// The boards to choose from, each with its picture and how long a game on it takes.

import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { glyph } from "../core/icons.js";
import { radios } from "../core/widgets.js";
import { ask } from "../transport/host.js";

/** @import { BoardOption, Offer, Plan } from "./plan.js" */

/**
 * @param {BoardOption} board
 * @param {Offer} offer
 * @param {Plan} plan
 * @returns {Promise<number>}
 */
async function minutesOn({ id, minutes, house }, offer, { seats, rules }) {
  const known = offer.house.every((rule) => rules[rule.id] === (house?.[rule.id] ?? rule.values[0].id));
  if (known) return minutes[seats.length];
  return (await ask("GET minutes", { board: id, players: seats.length, ...rules })).minutes;
}

/**
 * @param {Offer} offer
 * @param {Plan} plan
 * @param {() => void} changed
 */
export function boardChooser(offer, plan, changed) {
  const times = offer.boards.map(() => h("small"));
  const element = radios(
    { name: "board", legend: t("Which board?"), look: "board-options", value: plan.board },
    offer.boards.map(({ id, title, picture = `/api/shipped/${id}/board.svg` }, index) => [
      id,
      [h("img", { src: picture, alt: "", loading: "lazy" }), h("b", {}, say(title)), times[index]],
    ]),
    (id) => {
      plan.board = id;
      changed();
    },
  );
  let asked = "";

  function estimate() {
    const question = JSON.stringify([plan.seats.length, plan.rules]);
    if (question === asked) return;
    asked = question;
    offer.boards.forEach(async (board, index) => {
      fill(times[index], glyph("clock"), "…");
      const minutes = await minutesOn(board, offer, plan).catch(() => null);
      if (question !== asked) return;
      fill(times[index], minutes !== null && [glyph("clock"), t("about {minutes} min", { minutes })]);
    });
  }

  estimate();
  return { element, estimate };
}
