// What a guest and the host say to each other in a session. It has one line to a table at a time.

/** @import { Message, Sent } from "../../protocol.js" */
/**
 * @typedef {[type: "ask", number: number, method: string, path: string, body: string]} Asked
 * @typedef {Asked | [type: "open", table: string] | [type: "say", message: Sent] | [type: "leave"]} FromGuest
 */
/**
 * @typedef {[type: "answer", number: number, status: number, text: string]} Answered
 * @typedef {Answered | [type: "message", table: string, message: Message] | [type: "lost", table: string, forGood: boolean]} FromHost
 */

/** In place of a table's id: the last of the invitation's rematches. */
export const LATEST = "~";

/** @param {unknown} id */
export function isTableId(id) {
  return typeof id === "string" && /^[\w-]{1,40}$/.test(id);
}
