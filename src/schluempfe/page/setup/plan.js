// The choices for a new game, as this browser remembers them.

import { recall, remember } from "../core/prefs.js";

/** @import { NewSeat, NewTable, OfferedBoard, Setup } from "../protocol.js" */

/**
 * An own board has neither picture nor keys until the host has answered.
 * @typedef {Pick<OfferedBoard, "id" | "title" | "needs"> & Partial<OfferedBoard>} BoardOption
 */
/** @typedef {Omit<Setup, "boards"> & {boards: BoardOption[]}} Offer */
/**
 * @typedef {object} SeatPlan
 * @property {"person" | "bot" | "link"} kind
 * @property {string} name
 * @property {NonNullable<NewSeat["colour"]>} colour
 * @property {string} bot
 * @property {number} smurfs Counts only in a game with a head start.
 */
/**
 * @typedef {object} Plan
 * @property {SeatPlan[]} seats
 * @property {"full" | "quick" | "head-start"} length
 * @property {string} board
 * @property {Record<string, string>} rules
 * @property {boolean} real_die
 * @property {boolean} hints
 */

export const FEWEST_SEATS = 2;
export const SMURFS = { full: 4, quick: 2 };
/** @type {Record<string, string>} Bots that were once on offer, and the levels with their stars. */
const SUCCESSORS = { greedy: "casual", strong: "expert" };

/**
 * A new seat has the gentlest computer, so that a child has a chance in a first game.
 * @param {Offer} offer
 * @param {SeatPlan[]} seats
 * @param {SeatPlan["kind"]} kind
 * @returns {SeatPlan}
 */
export function nextSeat(offer, seats, kind) {
  const free = offer.colours.filter(({ id }) => !seats.some((seat) => seat.colour === id));
  return { kind, name: "", colour: free[0].id, bot: offer.bots[0].id, smurfs: SMURFS.full };
}

/**
 * The last choices, as far as they are still on offer. An own board may be yet to come.
 * @param {Offer} offer
 * @returns {Plan}
 */
export function recallPlan(offer) {
  const first = nextSeat(offer, [], "person");
  const usual = { seats: [first, nextSeat(offer, [first], "bot")], board: offer.boards[0].id };
  /** @type {Plan} */
  const plan = { ...usual, length: "full", rules: {}, real_die: false, hints: true, ...recall("plan", {}) };
  /**
   * @param {{id: string}[]} options
   * @param {string} wanted
   */
  const offered = (options, wanted) => (options.find(({ id }) => id === wanted) ?? options[0]).id;
  const rules = offer.house.map(({ id, values }) => [id, offered(values, plan.rules[id])]);
  const seats = plan.seats.map((seat) => ({ ...first, ...seat, bot: offered(offer.bots, SUCCESSORS[seat.bot] ?? seat.bot) }));
  return { ...plan, seats, rules: Object.fromEntries(rules) };
}

/** @param {Plan} plan */
export function rememberPlan(plan) {
  remember("plan", plan);
}

/**
 * @param {Offer} offer
 * @param {Plan} plan
 */
export function chosenBoard({ boards }, plan) {
  return boards.find(({ id }) => id === plan.board) ?? boards[0];
}

/**
 * The request for a new table. A board brings along the house rules that it needs.
 * @param {Plan} plan
 * @param {BoardOption} option
 * @returns {NewTable}
 */
export function tableRequest(plan, { board, needs }) {
  const { length, real_die, hints } = plan;
  const seats = plan.seats.map(({ kind, name, colour, bot, smurfs }) => ({
    kind,
    colour,
    smurfs: length === "head-start" ? smurfs : SMURFS[length],
    ...(kind === "person" && { name }),
    ...(kind === "bot" && { bot }),
  }));
  return { seats, board: { ...board }, rules: { ...plan.rules, ...needs }, real_die, hints, speed: recall("speed", "normal") };
}
