// Makes what a host sends safe to hand to the screens. They show all text as text and all pictures
// in `img`; what is left is addresses and files, and none of those is taken from the host.

import { isTableId } from "../transport/relay/messages.js";
import { farId } from "./links.js";

/** @import { Message, Rulebook } from "../protocol.js" */

const NO_LINK = /** @type {const} */ ({ url: null, qr: null, reach: "relay" });

/**
 * @param {string} token
 * @param {Message} message
 * @returns {Message}
 */
export function harmlessMessage(token, message) {
  if (message.type === "carry") return { ...message, ...NO_LINK };
  if (message.type !== "table") return message;
  const here = (/** @type {string} */ table) => {
    if (!isTableId(table)) throw new TypeError("That is no table.");
    return farId({ token, table });
  };
  const rematch = message.rematch ? `/t/${here(message.rematch.replace("/t/", ""))}` : null;
  return { ...message, id: here(message.id), series: here(message.series), rematch, invite: { ...NO_LINK, help: [] } };
}

/**
 * @param {string} token
 * @param {string} path
 * @param {import("../transport/relay/visit.js").Answer} answer
 */
export function harmlessAnswer(token, path, { status, text }) {
  if (status === 204) return new Response(null, { status });
  if (status !== 200) return new Response(text, { status: 400 });
  const [subject, , part] = path.split(/[/?]/);
  if (part === "board.svg") return new Response(text);
  const content = JSON.parse(text);
  if (part === "export") {
    const name = `schluempfe-${new Date().toISOString().slice(0, 10)}.json`;
    return new Response(text, { headers: { "content-disposition": `attachment; filename="${name}"` } });
  }
  if (subject === "rules") return jsonResponse(withOwnExamples(content));
  if (part) return new Response(text);
  if (content.table.type !== "table") throw new TypeError("That is no table.");
  return jsonResponse({ ...content, table: harmlessMessage(token, content.table) });
}

/** @param {Rulebook} rulebook */
function withOwnExamples(rulebook) {
  const own = (/** @type {unknown} */ path) => (typeof path === "string" && /^\/api\/examples\/[\w-]+\.svg$/.test(path) ? path : null);
  return { ...rulebook, cards: rulebook.cards.map((card) => ({ ...card, example: own(card.example) })) };
}

/** @param {unknown} content */
export function jsonResponse(content) {
  return new Response(JSON.stringify(content));
}
