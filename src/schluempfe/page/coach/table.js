// The coach at the table: the hint button and the bar of winning chances.

import { loadStyle } from "../core/router.js";
import { chanceBar } from "./bar.js";
import { offerHints } from "./hint.js";

/**
 * @param {import("../table/screen.js").Slot} slot
 * @param {HTMLElement} turn The turn's panel.
 */
export async function mount(slot, turn) {
  await loadStyle("coach/coach.css");
  offerHints(slot, turn);
  chanceBar(slot);
}
