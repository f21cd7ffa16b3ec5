// The legal moves as picture buttons, and the reasons why others are closed.

import { START, VILLAGE } from "../../board/geometry.js";
import { iconsOf, obstacleSign } from "../../board/marks.js";
import { h } from "../../core/dom.js";
import { say } from "../../core/i18n.js";
import { glyph, smurfId, sprite } from "../../core/icons.js";

/** @import { Offer, Table, Way } from "../../protocol.js" */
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
        onpointerenter: (event) => event.pointerType === "mouse" && picker.preview([move]),
        onpointerleave: () => picker.preview(null),
        // Not on focus: that comes by itself after the roll, when all moves are to be seen.
        onkeyup: (event) => /^(Arrow|Tab)/.test(event.key) && picker.preview([move]),
        onblur: () => picker.preview(null),
      },
      h("span", { class: "pictures", "aria-hidden": true }, pictures(session, move)),
      h("span", { class: "words" }, say(move.label)),
      h("span", { class: "outcome" }, iconsOf(move).map((id) => sprite(id))),
    ),
  );
  const crowding = [3, 4, 5].filter((count) => buttons.length >= count).map((count) => `from-${count}`);
  return h("div", { class: ["choices", ...crowding].join(" ") }, buttons);
}

/** @param {Session} session */
export function reasons(session) {
  const { blocked } = session.state;
  const items = [...new Map(blocked.map((way) => [way.obstacle, way])).values()].map((way) => {
    const alike = blocked.filter((each) => each.obstacle === way.obstacle);
    const pieces = new Map(alike.map((each) => [each.origin, piece(session, each)]));
    const words = h("span", {}, say(way.why));
    return h("li", { "data-obstacle": way.obstacle }, [...pieces.values()], obstacleSign(way), words);
  });
  return items.length > 0 && h("ul", { class: "reasons" }, items);
}

/**
 * @param {Session} session
 * @param {Offer} move
 */
function pictures(session, move) {
  if (move.route === "pass") return [sprite("icon-pass")];
  return [piece(session, move), glyph("arrow"), fieldPicture(session.table, move.target)];
}

/**
 * The piece that would take a way, with the number of its field.
 * @param {Session} session
 * @param {Way} way
 */
function piece({ table, state }, way) {
  const { mover, smurfs } = state.position;
  const black = smurfs[mover].some(([field, isBlack]) => field === way.origin && isBlack);
  const id = way.fly ? "fly-piece" : smurfId(table.seats[mover].colour, black);
  return h("span", { class: "piece" }, sprite(id), way.origin !== START && h("b", {}, way.origin));
}

/**
 * @param {Table} table
 * @param {number} field
 */
function fieldPicture({ board }, field) {
  if (field === VILLAGE) return sprite("mushroom-house");
  if (board.pollen.includes(field)) return sprite("pollen-flower");
  if (board.papa.includes(field)) return sprite("papa-figure");
  return h("span", { class: board.river.includes(field) ? "disc river" : "disc" }, field);
}
