// What there is to learn, and the moment to show it. The table's state says what is at hand.

import { VILLAGE } from "../../board/geometry.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { dieId, glyph, smurfId, sprite } from "../../core/icons.js";

/** @import { State, Table } from "../../protocol.js" */

/**
 * @typedef {object} Lesson
 * @property {Node[]} picture Read from left to right. The first thing in it walks.
 * @property {string} text
 * @property {number[]} fields Where on the board it is.
 * @property {boolean} [tap] The player is to tap there.
 */
/** @typedef {{state: State, table: Table, blue: Node, black: Node}} Moment */

const arrow = () => glyph("arrow");
/** @param {State} state */
const pipsOf = ({ roll }) => Number(roll?.replace("F", ""));
/** @param {State} state */
const steps = (state) => h("span", { class: "paces" }, Array.from({ length: pipsOf(state) }, (_, k) => h("i", { "--k": k })));

/** @type {Record<string, (moment: Moment) => Lesson | false | undefined>} The more urgent come first. */
const TOPICS = {
  smurfs: ({ state, blue }) =>
    state.phase === "roll" && {
      picture: [blue, arrow(), sprite("mushroom-house")],
      text: t("The berries are your Smurfs. Bring them all to the village!"),
      fields: [VILLAGE],
    },
  die({ state, blue }) {
    const move = state.moves.find((each) => !each.fly && each.route === "walk");
    return move && {
      picture: [blue, steps(state), sprite(dieId(pipsOf(state)))],
      text: t("A Smurf walks as far as the die shows. Tap it!"),
      fields: [move.origin],
      tap: true,
    };
  },
  river({ state, table, blue }) {
    const way = state.blocked.find((each) => each.obstacle === "river");
    const crossed = state.moves.flatMap((move) => (move.fly ? [] : move.path)).find((field) => table.board.river.includes(field));
    const field = way?.target ?? crossed;
    return field !== undefined && {
      picture: [blue, arrow(), sprite("icon-river")],
      text: t("A Smurf may hop over the river, but never into it."),
      fields: [field],
    };
  },
  fly: ({ state, blue, black }) =>
    (state.roll?.startsWith("F") || state.moves.some((move) => move.stung)) && {
      picture: [sprite("fly-piece"), arrow(), blue, sprite("icon-bolt"), black],
      text: t("The fly stings! Smurfs on its field turn black."),
      fields: [state.position.fly],
    },
  village({ state, blue }) {
    const home = state.moves.some((move) => move.home);
    const tooHigh = [...state.moves, ...state.blocked].some((way) => way.route === "lap" || way.route === "bounce");
    return (home || tooHigh) && {
      picture: home ? [blue, steps(state), sprite("mushroom-house")] : [blue, steps(state), sprite("icon-no-village")],
      text: t("Only the exact roll takes a Smurf into the village."),
      fields: [VILLAGE],
    };
  },
  fork({ state, table, blue }) {
    const ways = state.moves.filter((move) => move.way && !move.fly);
    return new Set(ways.map((move) => move.way)).size > 1 && {
      picture: [blue, arrow(), sprite("icon-left"), sprite("icon-right")],
      text: t("At the fork you choose: left or right."),
      fields: [table.board.opening],
    };
  },
  black({ state, black }) {
    const field = state.position.smurfs.flat().find(([, isBlack]) => isBlack)?.[0];
    return field !== undefined && {
      picture: [black, arrow(), sprite("icon-no-village")],
      text: t("A black Smurf cannot go into the village, and turns others on its field black."),
      fields: [field],
    };
  },
  cure({ state: { position }, table: { board }, blue, black }) {
    const healers = [board.pollen.length > 0 && "pollen-flower", board.papa.length > 0 && "papa-figure"];
    return position.smurfs[position.mover].some(([, isBlack]) => isBlack) && {
      picture: [black, arrow(), ...healers.flatMap((id) => (id ? [sprite(id)] : [])), arrow(), blue],
      text: t("A flower or the owl makes a black Smurf blue again."),
      fields: [...board.pollen, ...board.papa],
    };
  },
};

/**
 * The first lesson that fits this moment, of those not yet seen.
 * @param {State} state
 * @param {Table} table
 * @param {string[]} seen
 */
export function nextLesson(state, table, seen) {
  const { colour } = table.seats[state.position.mover];
  for (const [topic, teach] of Object.entries(TOPICS)) {
    if (seen.includes(topic)) continue;
    const lesson = teach({ state, table, blue: sprite(smurfId(colour)), black: sprite(smurfId(colour, true)) });
    if (lesson) return { topic, ...lesson };
  }
  return null;
}
