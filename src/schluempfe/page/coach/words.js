// Numbers and sentences that the coach's parts share.

import { language, t } from "../core/i18n.js";

/** An answer that takes longer than this is waiting for the one-off compilation. */
export const NOTICEABLE_MS = 700;

export const gettingReady = () => t("The coach is getting ready. The first time, this takes a little while.");

/** @param {number} digits */
const fixed = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });
const PERCENT = [0, 1].map((digits) => new Intl.NumberFormat(language, { style: "percent", ...fixed(digits) }));
const POINTS = new Intl.NumberFormat(language, { signDisplay: "exceptZero", ...fixed(1) });

/**
 * Only what is certain shows as 0% or 100%.
 * @param {number} chance
 * @param {0 | 1} digits
 */
export function percent(chance, digits = 0) {
  const least = chance > 0 && chance < 1 ? 0.01 / 10 ** digits : 0;
  return PERCENT[digits].format(Math.min(Math.max(chance, least), 1 - least));
}

/**
 * A change of chance, in percentage points.
 * @param {number} change
 */
export function points(change) {
  return POINTS.format(100 * change).replace("-", "−");
}

/**
 * A turning point's letter.
 * @param {number} index
 */
export function letter(index) {
  return String.fromCharCode(65 + index);
}
