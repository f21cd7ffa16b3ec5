// The games in which this device has a seat on another one, for My games.

import { say } from "../core/i18n.js";
import { recall, remember } from "../core/prefs.js";
import { farTable, hostQuery } from "./links.js";

/** @import { Listed, Snapshot } from "../protocol.js" */

const STORED = "far-games-1";
// For each invitation, so that no host can push out another's games.
const MOST_GAMES = 50;

/** @returns {Listed[]} */
export function farGames() {
  return recall(STORED, []);
}

/**
 * Only plain, short values are kept: a host must not be able to break the list.
 * @param {Snapshot} snapshot
 */
export function noteGame({ table, state }) {
  if (!table.you.player) return forgetGame(table.id);
  const { id } = table;
  const players = table.seats.slice(0, 4).map(({ name, colour, bot }) => ({
    name: short(name),
    colour: /^[a-z]{1,12}$/.test(colour) ? /** @type {typeof colour} */ (String(colour)) : null,
    bot: bot && short(bot),
  }));
  const winner = [...players.keys()].find((seat) => seat === state.position.winner) ?? null;
  const earlier = farGames().find((game) => game.id === id);
  const turns = Number(state.turn) || 0;
  const updated = earlier?.turns === turns ? earlier.updated : Math.floor(Date.now() / 1000);
  const board = { id: "{name}", args: { name: short(table.board_title) } };
  const url = `/t/${id}${hostQuery(table)}`;
  const games = [{ id, url, board, players, turns, winner, updated, damaged: false }, ...farGames().filter((game) => game.id !== id)];
  const surplus = games.filter((game) => farTable(game.id)?.token === farTable(id)?.token).slice(MOST_GAMES);
  remember(STORED, games.filter((game) => !surplus.includes(game)));
}

/** @param {string} id */
export function forgetGame(id) {
  if (farGames().some((game) => game.id === id)) remember(STORED, farGames().filter((game) => game.id !== id));
}

/** @param {import("../core/i18n.js").Argument} phrase */
function short(phrase) {
  return say(phrase).slice(0, 60);
}
