// The big die: a button when it is your roll, and everyone's view of what was rolled.

import { fill, h, set } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { dieId, sprite } from "../../core/icons.js";
import { animate, pause } from "../../core/motion.js";
import { playSound } from "../../core/sound.js";

/** @import { Session } from "../session.js" */

const TUMBLE_MS = 380;
const FLY_MS = 450;
const TUMBLE = {
  transform: [
    "translateY(-18%) rotate(-250deg) scale(0.7)",
    "translateY(4%) rotate(-60deg) scale(1.1)",
    "translateY(-6%) rotate(12deg) scale(1.05)",
    "translateY(0) rotate(0) scale(1)",
  ],
};

/**
 * The faces that make up a roll, the fly first.
 * @param {string} roll
 */
export function facesOf(roll) {
  return [...roll].map((face) => sprite(dieId(Number(face) || 0)));
}

export class Die {
  #session;
  #faces = h("span");
  /** @type {string | null | undefined} */
  #shown;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const attributes = { type: "button", class: "die", onclick: () => this.roll() };
    this.element = h("button", attributes, this.#faces);
    session.watch(() => this.#update());
  }

  get #ready() {
    const { mayAct, state, table } = this.#session;
    return mayAct && state.phase === "roll" && !table.real_die;
  }

  roll() {
    if (this.#ready) this.#session.act({ type: "roll" });
  }

  /** Shows a player who taps elsewhere what to tap. */
  beckon() {
    if (!this.#ready) return;
    playSound("turn");
    void animate(this.#faces, { scale: [1, 1.4, 1, 1.4, 1] }, 700);
  }

  /**
   * @param {string} roll
   * @param {number} pace
   */
  async tumble(roll, pace) {
    if (roll.startsWith("F")) {
      await this.#land("F", pace);
      if (pace) playSound("buzz");
      await pause(FLY_MS * pace);
    }
    await this.#land(roll, pace);
  }

  /**
   * @param {string} roll
   * @param {number} pace
   */
  async #land(roll, pace) {
    this.#show(roll);
    if (!pace) return;
    playSound("roll");
    await animate(this.#faces, TUMBLE, TUMBLE_MS * pace, "ease-out");
  }

  #update() {
    const { state, asking } = this.#session;
    this.#show(state.roll);
    set(this.element, { "aria-disabled": !this.#ready });
    this.element.classList.toggle("shaking", asking && state.phase === "roll");
  }

  /** @param {string | null} roll */
  #show(roll) {
    if (roll === this.#shown) return;
    this.#shown = roll;
    fill(this.#faces, roll ? facesOf(roll) : sprite("die-blank"));
    set(this.element, { "aria-label": describe(roll) });
  }
}

/** @param {string | null} roll */
function describe(roll) {
  const pips = roll?.replace("F", "");
  if (!pips) return t("Roll the die");
  return pips === roll ? t("The die shows {pips}", { pips }) : t("The die shows the fly, then {pips}", { pips });
}
