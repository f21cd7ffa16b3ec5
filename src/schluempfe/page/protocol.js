// The shapes of the server's messages; see docs/protocol.md. Only the type checker reads this file.

/** @import { Phrase } from "./core/i18n.js" */

/**
 * @typedef {object} Seat
 * @property {string | Phrase} name
 * @property {string} colour
 * @property {string | null} bot
 * @property {boolean} free
 * @property {boolean} present
 * @property {boolean} stand_in
 * @property {boolean} replaceable
 */

/** @typedef {"slow" | "normal" | "fast" | "instant"} Speed */
/** @typedef {{text: Phrase, command: string | null, link: string | null}} Advice */
/** @typedef {{url: string | null, qr: string | null, reach: string}} Link */

/**
 * @typedef {object} Table
 * @property {"table"} type
 * @property {string} id
 * @property {{name: string, pollen: number[], papa: number[], river: number[]}} board
 * @property {Phrase} board_title
 * @property {Record<string, string>} rules
 * @property {string[]} faces
 * @property {boolean} real_die
 * @property {boolean} hints
 * @property {Speed} speed
 * @property {Seat[]} seats
 * @property {{seats: number[], player: boolean}} you
 * @property {number} watchers
 * @property {boolean} remote
 * @property {boolean} waiting
 * @property {boolean} warming
 * @property {{seat: number, turn: number, waiting_for: number[]} | null} undo
 * @property {string | null} rematch
 * @property {Link & {help: Advice[]}} invite
 */

/**
 * @typedef {object} Position
 * @property {string} text
 * @property {[field: number, black: boolean][][]} smurfs
 * @property {number} fly
 * @property {number} mover
 * @property {number | null} winner
 */

/**
 * @typedef {object} Way
 * @property {boolean} fly
 * @property {number} origin
 * @property {number} target
 * @property {number[]} path
 * @property {"walk" | "lap" | "bounce" | "pass"} route
 * @property {"left" | "right" | null} way
 */

/** @typedef {Way & {move: string, cured: boolean, stung: boolean, blackened: number[], home: boolean}} Move */
/** @typedef {Move & {label: Phrase}} Offer */
/** @typedef {Way & {obstacle: "river" | "past-cure" | "fly-on-cure" | "lap", why: Phrase}} Blocked */

/** @typedef {{seat: number, says: Phrase[]}} Told */
/** @typedef {Told & Move & {kind: "move", turn: number, roll: string}} Moved */
/** @typedef {Told & {kind: "roll", roll: string, again: boolean}} Rolled */
/** @typedef {Told & {kind: "undo", turn: number}} Undone */
/** @typedef {Moved | Rolled | Undone | Told & {kind: "unroll" | "face" | "begin"}} Happening */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} n
 * @property {"opening" | "roll" | "move" | "over"} phase
 * @property {number | null} actor
 * @property {number} turn
 * @property {Position} position
 * @property {(number | null)[][]} opening
 * @property {string | null} roll
 * @property {Offer[]} moves
 * @property {Blocked[]} blocked
 * @property {number[]} undoable
 * @property {number | null} correctable
 * @property {Happening[]} events
 */

/** @typedef {Moved & {after: Position, rolled: Phrase}} Turn */
/** @typedef {{total: number, start: number, before: Position, turns: Turn[]}} Turns */

/**
 * @typedef {Table | State
 *   | {type: "error", code: string, error: Phrase}
 *   | {type: "notice", says: Phrase[]}
 *   | Link & {type: "carry", seat: number}
 *   | {type: "pong"}} Message
 */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[x: number, y: number, scale: number]} Place */

/**
 * @typedef {object} Layout
 * @property {[number, number, number, number]} viewBox
 * @property {number} radius
 * @property {Record<number, Point>} fields
 * @property {Record<number, number>} radii
 * @property {Record<string, Point[]>} bends
 * @property {Place[][]} slots
 * @property {Record<number, Place[][]>} camps
 * @property {{alone: Place, crowded: Place}} fly
 */

/** @typedef {Record<string, {params: any, body: any, answer: any}>} Routes */
/** @typedef {object} Sent */

export {};
