// What the parts of a board are called, and how each stretch is counted.

import { t } from "../core/i18n.js";

/** @typedef {"opening" | "right" | "left" | "main" | "back"} Stretch */

/** @type {Record<Stretch, {letter: string, title: string, counting: string}>} */
export const STRETCHES = {
  opening: {
    letter: "A",
    title: t("Opening"),
    counting: t("From the first field after the start up to and including the fork."),
  },
  right: {
    letter: "B",
    title: t("Right way"),
    counting: t("On the walking Smurf's right. Leave out the fork and the field where the ways meet."),
  },
  left: {
    letter: "C",
    title: t("Left way"),
    counting: t("The other way, counted in the same manner."),
  },
  main: {
    letter: "D",
    title: t("Main path"),
    counting: t("From the field where the ways meet to the last one before the village, both included."),
  },
  back: {
    letter: "E",
    title: t("Way back"),
    counting: t("Past the village and round again, without field 1. It may be 0."),
  },
};

export const STRETCH_NAMES = /** @type {Stretch[]} */ (Object.keys(STRETCHES));

export const TOOLS = {
  river: t("River"),
  pollen: t("Flower"),
  papa: t("Owl"),
  fly: t("Fly"),
  plain: t("Plain field"),
};

/** @typedef {keyof typeof TOOLS} Tool */
