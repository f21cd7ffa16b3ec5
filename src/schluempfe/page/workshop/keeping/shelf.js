// The saved boards, the drafts that other tabs have left, and the ways to begin a board.

import { fill, h } from "../../core/dom.js";
import { say, t } from "../../core/i18n.js";
import { glyph } from "../../core/icons.js";
import { announce, showError } from "../../core/notices.js";
import { countTapsOnce } from "../../core/taps.js";
import { button, confirmLoss, iconButton } from "../../core/widgets.js";
import { ask, pictureAt } from "../../transport/host.js";
import { forgetDraft, takenUp, unsavedDrafts } from "./drafts.js";
import { fresh } from "../editing.js";
import { STRETCH_NAMES } from "../words.js";

/** @import { Draft, SavedBoard, Template } from "../../protocol.js" */
/** @import { Work } from "./drafts.js" */
/** @import { Editing } from "../editing.js" */
/** @import { OwnBoards } from "./own.js" */
/** @import { Saving } from "./saving.js" */

/**
 * @param {Template} template
 * @param {OwnBoards} own
 */
export function copyOf({ draft }, own) {
  return fresh({ ...draft, name: own.freeName(t("My board")) });
}

/** @param {SavedBoard} board */
function workOn({ id, draft, saved }) {
  return fresh(draft, { id, name: draft.name, saved });
}

export class Shelf {
  #list = h("ul", { class: "shelf" });
  #heading = h("h2", { tabindex: -1 }, t("My boards"));
  /** Not a toast: this message has to stay while the file is being mended. */
  #problem = h("div", { class: "import-problem", role: "alert" });
  #editing;
  #own;
  #saving;

  /**
   * @param {Editing} editing
   * @param {OwnBoards} own
   * @param {Saving} saving
   * @param {Template[]} templates
   */
  constructor(editing, own, saving, templates) {
    this.#editing = editing;
    this.#own = own;
    this.#saving = saving;
    const starts = templates.map((each) =>
      button("plus", t("New from {name}", { name: each.title }), () => this.#open(copyOf(each, own))),
    );
    const input = h("input", { type: "file", hidden: true });
    input.addEventListener("change", async () => {
      if (input.files?.[0]) await this.#import(input.files[0]);
      input.value = "";
    });
    const row = h("div", { class: "row" }, starts, button("upload", t("Import a board file"), () => input.click()), input);
    this.element = countTapsOnce(h("section", { class: "card stack" }, this.#heading, this.#list, row, this.#problem));
    own.watch(() => this.render());
    editing.on("source", () => this.render());
  }

  render() {
    const left = unsavedDrafts().filter(({ id }) => id !== this.#editing.id);
    fill(this.#list, left.map((work) => this.#draftItem(work)), this.#own.all.map((board) => this.#item(board)));
    this.#list.hidden = !this.#list.children.length;
  }

  /**
   * @param {Work} work
   * @returns {Promise<boolean>} False if the player keeps the present draft.
   */
  async #open(work) {
    const warning = t("Your changes to “{name}” are not saved.", { name: this.#editing.draft.name });
    if (this.#editing.unsaved && !(await confirmLoss(t("Discard the changes?"), warning, t("Discard")))) return false;
    this.#editing.open(work);
    announce(t("“{name}” is open.", { name: work.draft.name }));
    document.querySelector("main")?.focus();
    scrollTo(0, 0);
    return true;
  }

  /**
   * An imported board is saved at once. One that cannot be stays as an unsaved draft.
   * @param {File} file
   */
  async #import(file) {
    fill(this.#problem);
    /** @type {Draft} */
    let draft;
    try {
      ({ draft } = await ask("POST workshop/import", {}, file));
    } catch (error) {
      fill(this.#problem, h("p", { class: "error" }, `${file.name}: ${/** @type {Error} */ (error).message}`));
      return this.#problem.scrollIntoView({ block: "center" });
    }
    const same = this.#own.all.find((board) => JSON.stringify(board.draft) === JSON.stringify(draft));
    if (await this.#open(same ? workOn(same) : { ...fresh(draft), kept: "" })) await this.#saving.save().catch(showError);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {() => unknown} action
   */
  #deleteButton(name, text, action) {
    const remove = async () => {
      if (!(await confirmLoss(t("Delete “{name}”?", { name }), text, t("Delete")))) return;
      await action();
      this.render();
      this.#heading.focus();
    };
    return iconButton("trash", t("Delete {name}", { name }), () => remove().catch(showError));
  }

  /** @param {SavedBoard} board */
  #item(board) {
    const { id, draft } = board;
    const name = say(board.title);
    const copy = () => fresh({ ...draft, name: this.#own.freeName(t("Copy of {name}", { name })) });
    const image = h("img", { alt: "", loading: "lazy" });
    pictureAt(board.picture).then((address) => (image.src = address), showError);
    return h(
      "li",
      { "aria-current": id === this.#editing.source?.id },
      image,
      h("h3", {}, name),
      h("small", {}, t("{size} fields", { size: STRETCH_NAMES.reduce((sum, each) => sum + draft[each], 0) })),
      h(
        "div",
        { class: "row" },
        iconButton("pencil", t("Edit {name}", { name }), () => this.#open(workOn(board))),
        iconButton("copy", t("Copy {name}", { name }), () => this.#open(copy())),
        this.#deleteButton(name, t("Games that were begun on it keep their board."), () => this.#own.delete(id)),
      ),
    );
  }

  /** @param {Work} work */
  #draftItem(work) {
    const name = t("{name} (draft)", { name: work.draft.name });
    return h(
      "li",
      { class: "draft" },
      h("div", { class: "blank" }, glyph("pencil")),
      h("h3", {}, name),
      h("small", {}, t("Left unsaved in another tab")),
      h(
        "div",
        { class: "row" },
        iconButton("pencil", t("Edit {name}", { name }), () => this.#open(takenUp(work))),
        this.#deleteButton(name, t("Your saved boards stay as they are."), () => forgetDraft(work)),
      ),
    );
  }
}
