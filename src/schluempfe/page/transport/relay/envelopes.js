// What stands in an event. All encryption is NIP-44. Whatever opens something throws if it cannot.

import { decrypt, encrypt } from "nostr-tools/nip44";
import { generateSecretKey } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { PART_CHARACTERS, isWhole, pack, unpack } from "./packing.js";

/** @import { Frame } from "./channel.js" */
/**
 * Guest and host each draw a random name for a session, so nothing from an earlier one fits into it.
 * @typedef {object} Heading
 * @property {string} session The guest's name for it.
 * @property {string} [ticket] The host's. A guest who has none asks for one.
 * @property {Frame} [frame]
 */
/** @typedef {Heading & {version: number, tab: string}} GuestLetter */
/** @typedef {"unknown" | "host" | "full" | "version"} Ending "host": the host is leaving. */
/** @typedef {Heading & {end?: Ending}} HostLetter */

export const VERSION = 1;
const WHOLE_CHARACTERS = 24_000;

export function randomName() {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(12)));
}

/**
 * The inner layer keeps it from other guests. The outer one shows that its sender has the link,
 * which is far cheaper to check than a signature.
 * @param {GuestLetter} letter
 * @param {Uint8Array} conversation
 * @param {Uint8Array} secret
 */
export function sealForHost(letter, conversation, secret) {
  return encrypt(encrypt(JSON.stringify(letter), conversation), secret);
}

export const openOuterLayer = decrypt;

/**
 * @param {string} inner
 * @param {Uint8Array} conversation
 * @returns {GuestLetter}
 */
export function openInnerLayer(inner, conversation) {
  return JSON.parse(decrypt(inner, conversation));
}

/**
 * One event for all guests. A piece stands in it once, in a parcel with the others that have the
 * same readers. Each parcel has a new key, which only their letters hold. So there is no lasting
 * key that a removed guest would still know.
 * @param {{letter: HostLetter, conversation: Uint8Array}[]} post
 */
export function sealForGuests(post) {
  /** @type {Map<string, string>} */
  const readers = new Map();
  post.forEach(({ letter }, reader) => {
    for (const piece of new Set(letter.frame?.pieces)) readers.set(piece, `${readers.get(piece) ?? ""} ${reader}`);
  });
  const circles = [...new Set(readers.values())];
  const parcels = circles.map((circle) => [...readers.keys()].filter((piece) => readers.get(piece) === circle));
  const keys = circles.map(generateSecretKey);
  const letters = post.map(({ letter, conversation }) => {
    const places = (letter.frame?.pieces ?? []).map((piece) => {
      const parcel = circles.indexOf(readers.get(piece) ?? "");
      return [parcel, parcels[parcel].indexOf(piece)];
    });
    const own = Object.fromEntries(places.map(([parcel]) => [parcel, bytesToHex(keys[parcel])]));
    const text = JSON.stringify({ ...letter, frame: letter.frame && { ...letter.frame, pieces: places }, keys: own });
    return [letter.session, encrypt(text, conversation)];
  });
  return JSON.stringify({ letters, parcels: parcels.map((pieces, index) => encrypt(pack(pieces), keys[index])) });
}

/**
 * @param {string} content
 * @param {string} session
 * @param {Uint8Array} conversation
 * @returns {HostLetter | undefined} Nothing if the event holds none for this session.
 */
export function openFromHost(content, session, conversation) {
  const { letters, parcels } = JSON.parse(content);
  const sealed = new Map(letters).get(session);
  if (!sealed) return;
  const { keys, ...letter } = JSON.parse(decrypt(sealed, conversation));
  const opened = new Map(Object.entries(keys).map(([parcel, key]) => [Number(parcel), unpack(decrypt(parcels[parcel], hexToBytes(key)))]));
  if (letter.frame) letter.frame.pieces = letter.frame.pieces.map((/** @type {number[]} */ [parcel, index]) => opened.get(parcel)[index]);
  return letter;
}

/** Keeps an event well under the 64 kB that relays take. Parts have room of their own, and so delay no move. */
export function roomInEvent() {
  const room = { whole: WHOLE_CHARACTERS, parts: PART_CHARACTERS + 1 };
  const inside = new Set();
  return (/** @type {string} */ piece) => {
    const kind = isWhole(piece) ? "whole" : "parts";
    if (inside.has(piece)) return true;
    if (piece.length > room[kind]) return false;
    room[kind] -= piece.length;
    inside.add(piece);
    return true;
  };
}
