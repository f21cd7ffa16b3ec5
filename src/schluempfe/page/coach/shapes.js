// The shapes of the coach's answers; see docs/coach.md. Only the type checker reads this file.

/** @import { Phrase } from "../core/i18n.js" */
/** @import { Way } from "../protocol.js" */

/** @typedef {{n: number, moves: {move: string, chance: number}[], reason: Phrase, exact: boolean}} Hint */
/** @typedef {{position: string, chances: number[], exact: boolean}} Chances */
/** @typedef {"inaccuracy" | "mistake" | "blunder"} Grade */

/**
 * @typedef {object} Judged One turn. `best` and `reason` come with a move that lost something.
 * @property {number} seat
 * @property {number} luck
 * @property {number} loss
 * @property {boolean} forced
 * @property {Grade | null} grade
 * @property {Way & {label: Phrase}} [best]
 * @property {Phrase} [reason]
 */

/**
 * @typedef {object} Account
 * @property {number} start
 * @property {number} result
 * @property {[Phrase, number][]} ledger
 * @property {number | null} accuracy
 * @property {number} decisions
 * @property {number | null} best_turn
 * @property {Phrase[]} best_says
 * @property {number} best_moves
 * @property {Record<Grade, number>} grades
 */

/**
 * @typedef {object} Review
 * @property {number | null} winner
 * @property {Phrase} verdict
 * @property {Phrase | null} caveat
 * @property {Record<Grade, Phrase>} grades
 * @property {number[][]} chances
 * @property {Judged[]} turns
 * @property {{turn: number, seat: number, says: Phrase[]}[]} turning_points
 * @property {Account[]} players
 */

export {};
