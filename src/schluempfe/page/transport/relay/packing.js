// Messages as pieces of text that fit into an event. The first character says what a piece is.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const [WHOLE, PART, LAST_PART] = "=+.";
const MOST_WHOLE = 6000;
export const PART_CHARACTERS = 16_000;
const MOST_BYTES = 8 * 2 ** 20;

/**
 * Deflated, in base64, after its length in bytes.
 * @param {unknown} value
 */
export function pack(value) {
  const bytes = strToU8(JSON.stringify(value));
  return `${bytes.length}:${btoa(strFromU8(deflateSync(bytes), true))}`;
}

/** @param {string} packed */
export function unpack(packed) {
  const [length, text] = packed.split(":");
  if (!(Number(length) <= MOST_BYTES)) throw new RangeError("The message is too large.");
  const out = new Uint8Array(Number(length));
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true), { out })));
}

/** @param {unknown} message */
export function split(message) {
  const text = JSON.stringify(message);
  if (text.length <= MOST_WHOLE) return [WHOLE + text];
  const packed = pack(message);
  return Array.from({ length: Math.ceil(packed.length / PART_CHARACTERS) }, (_, index) => {
    const end = (index + 1) * PART_CHARACTERS;
    return (end < packed.length ? PART : LAST_PART) + packed.slice(end - PART_CHARACTERS, end);
  });
}

/** @param {string} piece */
export function isWhole(piece) {
  return piece[0] === WHOLE;
}

/** Puts messages together again. It throws on what `split` cannot have made. */
export class Joiner {
  #most;
  #parts = "";

  /** @param {number} most The characters of a message in parts. */
  constructor(most) {
    this.#most = most;
  }

  /**
   * @param {string} piece
   * @returns {any[]} The message that is complete now, if any.
   */
  add(piece) {
    if (isWhole(piece) && piece.length <= MOST_WHOLE + 1) return [JSON.parse(piece.slice(1))];
    const parts = this.#parts + piece.slice(1);
    if (parts.length > this.#most) throw new RangeError("The message is too large.");
    this.#parts = piece[0] === PART ? parts : "";
    return this.#parts ? [] : [unpack(parts)];
  }
}
