// Small pictures: the game's own sprites, and line glyphs for controls.

import { svg } from "./dom.js";

const GLYPHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  arrow: "M4 12h15M13 6l6 6-6 6",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1020 13",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M9 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  chart: "M5 20v-8M12 20V4M19 20V9",
  die: "M7 3h10a4 4 0 014 4v10a4 4 0 01-4 4H7a4 4 0 01-4-4V7a4 4 0 014-4M8 8h.1M12 12h.1M16 16h.1",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  book: "M12 6c-2-2-6-2-9-1.5v14c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5v-14C18 4 14 4 12 6v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21c1-8 15-8 16 0",
  robot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3M12 8V4M12 3h.1M9 13v2M15 13v2",
  phone: "M9 2h6a3 3 0 013 3v14a3 3 0 01-3 3H9a3 3 0 01-3-3V5a3 3 0 013-3M11 18h2",
  invite: "M9 4a4 4 0 100 8 4 4 0 000-8M2 21c1-8 13-8 14 0M19 8v6M16 11h6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 10a2 2 0 100 4 2 2 0 000-4",
  sleep: "M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  menu: "M4 6h16M4 12h16M4 18h16",
  speak: "M6 4h12a3 3 0 013 3v7a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V7a3 3 0 013-3M8 9.5v2M12 8v5M16 9.5v2",
  silent: "M6 4h12a3 3 0 013 3v7a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V7a3 3 0 013-3M9.5 8l5 5M14.5 8l-5 5",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M9 9.5v.5M15 9.5v.5M8 14c2 3 6 3 8 0",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  bolt: "M13 2L5 14h6l-1 8 9-12h-6z",
  lock: "M6 11h12v10H6zM8 11V7a4 4 0 018 0v4",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
};

/** @typedef {keyof typeof GLYPHS} Glyph */

/** @param {Glyph} name */
export function glyph(name) {
  const attributes = { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: GLYPHS[name] }));
}

/**
 * Sprites from `schluempfe.picture`, one on top of the other.
 * @param {...string} ids
 */
export function sprite(...ids) {
  const attributes = { class: "sprite", viewBox: "-50 -50 100 100", "aria-hidden": true };
  return svg("svg", attributes, ids.map((id) => svg("use", { href: `#${id}` })));
}

/** @param {string} colour */
export function smurfId(colour, black = false) {
  return `smurf-${colour}-${black ? "black" : "blue"}`;
}

/** @param {number} face The pips, or 0 for the fly. */
export function dieId(face) {
  return `die-${face || "fly"}`;
}
