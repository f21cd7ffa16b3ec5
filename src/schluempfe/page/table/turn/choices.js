// The legal moves as picture buttons, and the reasons why others are closed.

import { START, VILLAGE } from "../../board/geometry.js";
import { iconsOf, obstacleSign } from "../../board/marks.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { glyph, smurfId, sprite } from "../../core/icons.js";

/** @import { Offer, Way } from "../../protocol.js" */
/** @import { Picker } from "./picker.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {Picker} picker
 */
export function choices(session, picker) {
  const buttons = session.state.moves.map((move, index) =>
    h(
      "button",
      {
        type: "button",
        class: "choice",
        "data-move": move.move,
        "data-shortcut": index + 1,
        onclick: () => picker.play(move),
        onpointerenter: () => picker.preview([move]),
        onpointerleave: () => picker.preview(null),
        // Not on focus: that comes by itself after the roll, when all moves are to be seen.
        onkeyup: (event) => /^(Arrow|Tab)/.test(event.key) && picker.preview([move]),
        onblur: () => picker.preview(null),
      },
      h("span", { class: "pictures" }, pictures(session, move)),
      move.route !== "pass" && h("span", { class: "numbers", "aria-hidden": true }, numbers(move)),
      h("span", { class: "words" }, say(move.label)),
    ),
  );
  const crowding = [3, 5].filter((count) => buttons.length >= count).map((count) => `from-${count}`);
  return h("div", { class: ["choices", ...crowding].join(" ") }, buttons);
}

/** @param {Session} session */
export function reasons(session) {
  const { blocked } = session.state;
  const items = [...new Map(blocked.map((way) => [say(way.why), way])).values()].map((way) => {
    const words = h("span", {}, say(way.why));
    return h("li", { "data-obstacle": way.obstacle }, piece(session, way), obstacleSign(way), words);
  });
  return items.length > 0 && h("ul", { class: "reasons" }, items);
}

/**
 * The piece, and what becomes of it.
 * @param {Session} session
 * @param {Offer} move
 */
function pictures(session, move) {
  if (move.route === "pass") return [sprite("icon-pass")];
  const { pollen, papa } = session.table.board;
  const place = (pollen.includes(move.target) && "pollen-flower") || (papa.includes(move.target) && "papa-figure");
  const signs = [...iconsOf(move), ...(place && !move.cured ? [place] : [])];
  return [piece(session, move), (signs.length ? signs : ["icon-walk"]).map((id) => sprite(id))];
}

/**
 * From which field to which, for those who read numbers.
 * @param {Offer} move
 */
function numbers({ origin, target }) {
  const from = origin === START ? sprite("icon-start") : h("b", {}, origin);
  return [from, glyph("arrow"), target === VILLAGE ? sprite("mushroom-house") : h("b", {}, target)];
}

/**
 * The piece that would take a way.
 * @param {Session} session
 * @param {Way} way
 */
function piece({ table, state }, way) {
  const { mover, smurfs } = state.position;
  const black = smurfs[mover].some(([field, isBlack]) => field === way.origin && isBlack);
  return sprite(way.fly ? "fly-piece" : smurfId(table.seats[mover].colour, black));
}
