// Shows that the engine is loading: a thin bar, and words too while somebody waits for it.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";

export class LoadingSign {
  #bar = h("progress", { "aria-label": t("The game is loading") });
  #words = h("span", {}, t("The Smurfs are waking up…"));
  #card = h("p", { class: "card", role: "status" }, sprite("die-fly"), this.#words);
  #element = h("aside", { class: "engine-sign" }, this.#bar, this.#card);
  #started = false;

  show() {
    document.querySelector("main")?.after(this.#element);
  }

  explain() {
    if (!this.#started) this.#element.classList.add("awaited");
  }

  /**
   * @param {number} loaded
   * @param {number} total
   */
  progress(loaded, total) {
    const done = loaded >= total;
    this.#element.hidden = done && this.#started;
    this.#element.classList.remove("broken");
    if (done) this.#bar.removeAttribute("value");
    else this.#bar.value = loaded / total;
    this.#card.style.setProperty("--loaded", `${(100 * loaded) / total}%`);
    this.#say(done ? t("The Smurfs are waking up…") : t("The game is loading. This takes long only the first time."));
  }

  broken() {
    this.#element.classList.add("broken");
    this.#say(t("The download broke off. It goes on as soon as the internet is back."));
  }

  finish() {
    this.#started = this.#element.hidden = true;
    this.#element.classList.remove("awaited");
  }

  /** @param {string} text A screen reader would repeat it each time that it is set. */
  #say(text) {
    if (this.#words.textContent !== text) this.#words.textContent = text;
  }
}
