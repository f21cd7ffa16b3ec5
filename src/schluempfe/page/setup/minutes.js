// How long a game takes. The host plays a few to find out, so each question is asked once.

import { t } from "../core/i18n.js";
import { ask, Refusal } from "../transport/host.js";
import { tableRequest } from "./plan.js";

/** @import { BoardOption, Plan } from "./plan.js" */

export class Estimates {
  /** @type {Map<string, string>} */
  #known = new Map();

  /**
   * The words for a board's card, or "" if there are none to be had.
   * @param {Plan} plan
   * @param {BoardOption} board
   */
  async wordsFor(plan, board) {
    const nameless = plan.seats.map((seat) => ({ ...seat, name: "" }));
    const wish = tableRequest({ ...plan, seats: nameless, hints: true, real_die: false }, board);
    const question = JSON.stringify(wish);
    try {
      if (!this.#known.has(question)) {
        const { minutes } = await ask("POST minutes", {}, wish);
        this.#known.set(question, minutes === null ? t("hardly ever ends") : t("about {minutes} min", { minutes }));
      }
    } catch (error) {
      if (error instanceof Refusal && error.code === "invalid") this.#known.set(question, t("not with these rules"));
    }
    return this.#known.get(question) ?? "";
  }
}
