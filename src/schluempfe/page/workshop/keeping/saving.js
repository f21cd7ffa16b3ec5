// Saves the draft, and says what saving will do. No save replaces a board unasked.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { glyph } from "../../core/icons.js";
import { button, openDialog, toggle } from "../../core/widgets.js";
import { newId } from "./drafts.js";

/** @import { SavedBoard } from "../../protocol.js" */
/** @import { Editing } from "../editing.js" */
/** @import { OwnBoards } from "./own.js" */

export class Saving {
  /** Names the board that is being edited. */
  plate = h("p", { class: "plate" });
  #words = h("p", { role: "status" });
  #offer = h("div");
  status = h("div", { class: "save-status" }, this.#words, this.#offer);
  #editing;
  #own;
  #failure = "";
  /** The board that a draft with another name is to replace all the same. */
  #renamed = "";

  /**
   * @param {Editing} editing
   * @param {OwnBoards} own
   */
  constructor(editing, own) {
    this.#editing = editing;
    this.#own = own;
    editing.on("draft", () => {
      this.#failure = "";
      this.#tell();
    });
    own.watch(() => this.#tell());
  }

  /** The saved board that the draft began as, while there is one. */
  get #source() {
    return this.#own.find(this.#editing.source?.id);
  }

  /** The saved board that saving replaces. Under another name, a draft is another board. */
  get #target() {
    const { source, draft } = this.#editing;
    return source && (source.name === draft.name || source.id === this.#renamed) ? this.#source : undefined;
  }

  get #isSaved() {
    return !this.#editing.unsaved && this.#source && this.#source.saved === this.#editing.source?.saved;
  }

  /** @returns {Promise<SavedBoard | null>} Null if the player would rather not. */
  async save() {
    try {
      await this.#own.refresh();
      if (this.#isSaved) return this.#source ?? null;
      const target = this.#target;
      if (!target || target.saved === this.#editing.source?.saved) return await this.#put(target);
      const answer = await askBeforeReplacing(target.draft.name);
      if (answer === "both") this.#editing.change({ name: this.#own.freeName(this.#editing.draft.name) });
      return answer ? await this.#put(answer === "replace" ? target : undefined) : null;
    } catch (error) {
      this.#failure = /** @type {Error} */ (error).message;
      throw error;
    } finally {
      this.#tell();
    }
  }

  /** @param {SavedBoard} [target] */
  async #put(target) {
    const file = await this.#editing.file();
    const { id, draft } = this.#editing;
    // A board has this id if an answer was lost on its way, or if the draft is from release 1.0.0.
    const unused = (this.#own.find(id)?.file ?? file) === file ? id : newId();
    const saved = await this.#own.save(target?.id ?? unused, target?.saved, file);
    this.#editing.keep(id, draft, { id: saved.id, name: draft.name, saved: saved.saved });
    this.#failure = this.#renamed = "";
    return saved;
  }

  #tell() {
    const [source, target, saved] = [this.#source, this.#target, this.#isSaved];
    const name = (target ?? this.#editing).draft.name;
    const title = target ? t("You are editing “{name}”", { name }) : t("New board: “{name}”", { name });
    fill(this.plate, glyph(target ? "pencil" : "plus"), h("b", {}, title), h("small", {}, saved ? t("saved") : t("not saved")));

    let text = t("Not saved yet. The draft stays in this browser.");
    if (this.#failure) text = `${t("Not saved.")} ${this.#failure}`;
    else if (saved) text = t("Saved. You can pick it for any new game.");
    else if (target) text = t("Not saved yet. Saving replaces “{name}”.", { name });
    else if (source) text = t("Not saved yet. This becomes a new board, and “{name}” stays.", { name: source.draft.name });
    this.#words.className = this.#failure ? "error" : "faded";
    if (this.#words.textContent !== text) fill(this.#words, text);

    /** @param {boolean} on */
    const rename = (on) => {
      this.#renamed = on && source ? source.id : "";
      this.#tell();
    };
    const differs = source && this.#editing.source?.name !== this.#editing.draft.name;
    fill(this.#offer, differs && toggle(t("Replace “{name}” instead", { name: source.draft.name }), Boolean(target), rename));
  }
}

/**
 * @param {string} name
 * @returns {Promise<string>} "both", "replace" or nothing.
 */
function askBeforeReplacing(name) {
  const dialog = openDialog(
    t("Replace “{name}”?", { name }),
    h("p", {}, t("This board was saved in another tab or on an earlier visit. Your draft can take its place, or stand beside it.")),
    h(
      "div",
      { class: "row" },
      button("copy", t("Keep both"), () => dialog.close("both"), { class: "button primary" }),
      button("again", t("Replace"), () => dialog.close("replace")),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}
