// The invitations that this device has given: one for a table and all its rematches.

import { recall, remember } from "../core/prefs.js";

/** @import { Table } from "../protocol.js" */
/**
 * @typedef {object} Invitation
 * @property {string} series
 * @property {string} key The host's secret key, in hex.
 * @property {string} token
 * @property {string[]} tables The one that has no rematch yet comes last.
 * @property {string[]} players The guests who were last seen with a seat.
 * @property {number} until It is served until then, in Unix milliseconds.
 */

const STORED = "invitations-1";
const HOUR_MS = 3_600_000;
const HOURS = { unfinished: 14 * 24, over: 3 * 24, deleted: 24 };
const MOST_KEPT = 1000;
const MOST_SERVED = 20;

/** @returns {Invitation[]} The one that was used last comes first. */
export function invitations() {
  return recall(STORED, []);
}

export function servedInvitations() {
  return invitations().filter(({ until }) => until > Date.now()).slice(0, MOST_SERVED);
}

/** @param {string} series */
export function invitationTo(series) {
  return invitations().find((each) => each.series === series);
}

/** @param {Invitation} invitation */
export function keep(invitation) {
  const others = invitations().filter(({ series }) => series !== invitation.series);
  remember(STORED, [invitation, ...others].slice(0, MOST_KEPT));
}

/**
 * Whether anyone is, or is to be, on another device.
 * @param {Table} table As its host sees it.
 */
export function hasGuests(table) {
  return table.watchers > 0 || table.seats.some((seat, index) => !seat.bot && !table.you.seats.includes(index));
}

/**
 * The invitation after somebody has been at one of its tables.
 * @param {Invitation} invitation
 * @param {Table} table
 * @param {boolean} [over]
 * @returns {Invitation}
 */
export function renewed(invitation, table, over = false) {
  const others = invitation.tables.filter((id) => id !== table.id);
  const tables = table.rematch ? [table.id, ...others] : [...others, table.id];
  const until = inHours(over ? HOURS.over : HOURS.unfinished);
  return { ...invitation, tables, until: table.rematch ? Math.max(until, invitation.until) : until };
}

/**
 * After the last table, guests are still told for a while that the game is gone.
 * @param {string} id
 */
export function forgetTable(id) {
  const invitation = invitations().find(({ tables }) => tables.includes(id));
  if (!invitation) return;
  const tables = invitation.tables.filter((each) => each !== id);
  keep({ ...invitation, tables, until: Math.min(invitation.until, tables.length ? Infinity : inHours(HOURS.deleted)) });
}

/** @param {number} hours */
function inHours(hours) {
  return Date.now() + hours * HOUR_MS;
}

/** @param {Invitation} invitation */
export function latestTable({ tables, series }) {
  return tables.at(-1) ?? series;
}
