// The choices for a new game, as this browser remembers them.

import { recall, remember } from "../core/prefs.js";

/** @import { Phrase } from "../core/i18n.js" */

/** @typedef {{id: string, title: Phrase}} Option */
/**
 * @typedef {object} BoardOption
 * @property {string} id
 * @property {Phrase | string} title
 * @property {string} [picture] The address of its picture, unless it is a shipped board.
 * @property {object} board A board file's keys.
 * @property {Record<number, number>} minutes By the number of players.
 * @property {Record<string, string>} [house] The rules that `minutes` is for, if not the usual ones.
 */
/**
 * @typedef {object} Offer
 * @property {BoardOption[]} boards
 * @property {Option[]} bots
 * @property {Option[]} colours
 * @property {(Option & {values: Option[]})[]} house
 * @property {string} reach
 */
/** @typedef {{kind: "person" | "bot" | "link", name: string, colour: string, bot: string}} SeatPlan */
/**
 * @typedef {object} Plan
 * @property {SeatPlan[]} seats
 * @property {string} board
 * @property {Record<string, string>} rules
 * @property {boolean} real_die
 * @property {boolean} hints
 */

export const FEWEST_SEATS = 2;
const USUAL_BOT = "greedy";

/**
 * @param {Offer} offer
 * @param {SeatPlan[]} seats
 * @param {SeatPlan["kind"]} kind
 * @returns {SeatPlan}
 */
export function nextSeat(offer, seats, kind) {
  const free = offer.colours.filter(({ id }) => !seats.some((seat) => seat.colour === id));
  return { kind, name: "", colour: free[0].id, bot: USUAL_BOT };
}

/**
 * The last choices, as far as they are still on offer.
 * @param {Offer} offer
 * @returns {Plan}
 */
export function recallPlan(offer) {
  const first = nextSeat(offer, [], "person");
  const seats = [first, nextSeat(offer, [first], "bot")];
  /** @type {Plan} */
  const plan = { seats, board: "", rules: {}, real_die: false, hints: true, ...recall("plan", {}) };
  /**
   * @param {{id: string}[]} options
   * @param {string} wanted
   */
  const offered = (options, wanted) => (options.find(({ id }) => id === wanted) ?? options[0]).id;
  const rules = offer.house.map(({ id, values }) => [id, offered(values, plan.rules[id])]);
  return { ...plan, board: offered(offer.boards, plan.board), rules: Object.fromEntries(rules) };
}

/** @param {Plan} plan */
export function rememberPlan(plan) {
  remember("plan", plan);
}

/**
 * The request for a new table.
 * @param {Offer} offer
 * @param {Plan} plan
 */
export function tableRequest(offer, plan) {
  const seats = plan.seats.map(({ kind, name, colour, bot }) => {
    if (kind === "person") return { kind, colour, name };
    return kind === "bot" ? { kind, colour, bot } : { kind, colour };
  });
  const board = offer.boards.find(({ id }) => id === plan.board)?.board;
  return { ...plan, seats, board, speed: recall("speed", "normal") };
}
