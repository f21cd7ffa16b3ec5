// The saved boards, and the other ways to begin one.

import { request } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { say, t } from "../core/i18n.js";
import { glyph } from "../core/icons.js";
import { announce, showError } from "../core/notices.js";
import { button, confirmLoss, iconButton } from "../core/widgets.js";

/** @import { Phrase } from "../core/i18n.js" */
/** @import { Draft, Editing } from "./editing.js" */

/** @typedef {{id: string, title: Phrase, draft: Draft}} Template */
/** @typedef {Template & {file: string, picture: string, minutes: Record<number, number>}} Saved */

/** @param {Template} template */
export function copyOf({ draft }) {
  return { ...draft, name: t("My board") };
}

export class Shelf {
  /** Says whether the draft is saved. */
  status = h("p", { class: "faded", role: "status" });
  #list = h("ul", { class: "shelf" });
  #heading = h("h2", { tabindex: -1 }, t("My boards"));
  #editing;
  #boards;

  /**
   * @param {Editing} editing
   * @param {Saved[]} boards
   * @param {Template[]} templates
   */
  constructor(editing, boards, templates) {
    this.#editing = editing;
    this.#boards = boards;
    const starts = templates.map((each) =>
      button("plus", t("New from {name}", { name: each.title }), () => this.#open(copyOf(each))),
    );
    const row = h("div", { class: "row" }, starts, this.#importer());
    this.element = h("section", { class: "card stack" }, this.#heading, this.#list, row);
    editing.on("verdict", () => this.#tell());
    this.#render();
  }

  /** @param {string} file The board file of the present draft. */
  async save(file) {
    const { id, draft } = this.#editing;
    const saved = await request(`/api/boards/${id}`, { method: "PUT", body: file });
    if (id === this.#editing.id) this.#editing.keep(draft);
    this.#boards = [saved, ...this.#boards.filter((each) => each.id !== id)];
    this.#render();
  }

  /**
   * @param {Draft} draft
   * @param {string} [id]
   */
  async #open(draft, id) {
    const warning = t("Your changes to “{name}” are not saved.", { name: this.#editing.draft.name });
    if (this.#editing.unsaved && !(await confirmLoss(t("Discard the changes?"), warning, t("Discard")))) return;
    this.#editing.open(draft, id);
    this.#render();
    announce(t("“{name}” is open.", { name: draft.name }));
    document.querySelector("main")?.focus();
    scrollTo(0, 0);
  }

  /** @param {Saved} board */
  async #delete({ id, title }) {
    const text = t("Games that were begun on it keep their board.");
    if (!(await confirmLoss(t("Delete “{name}”?", { name: title }), text, t("Delete")))) return;
    await request(`/api/boards/${id}`, { method: "DELETE" });
    this.#boards = this.#boards.filter((each) => each.id !== id);
    this.#render();
    this.#heading.focus();
  }

  #importer() {
    const input = h("input", { type: "file", hidden: true });
    input.addEventListener("change", async () => {
      const file = input.files?.[0];
      if (!file) return;
      try {
        await this.#open((await request("/api/workshop/import", { method: "POST", body: file })).draft);
        fill(problem);
      } catch (error) {
        fill(problem, h("p", { class: "error" }, `${file.name}: ${/** @type {Error} */ (error).message}`));
      }
      input.value = "";
    });
    // Not a toast: this message has to stay while the file is being mended.
    const problem = h("div", { class: "import-problem", role: "alert" });
    return [button("upload", t("Import a board file"), () => input.click()), input, problem];
  }

  #tell() {
    const { id, preview } = this.#editing;
    const saved = this.#boards.some((each) => each.id === id && each.file === preview?.file);
    const text = saved ? t("Saved. You can pick it for any new game.") : t("Not saved yet. The draft stays in this browser.");
    if (this.status.textContent !== text) fill(this.status, text);
  }

  #render() {
    this.#tell();
    this.#list.hidden = this.#boards.length === 0;
    fill(this.#list, this.#boards.map((board) => this.#item(board)));
  }

  /** @param {Saved} board */
  #item(board) {
    const name = say(board.title);
    const copy = { ...board.draft, name: [...t("Copy of {name}", { name })].slice(0, 60).join("") };
    return h(
      "li",
      { "aria-current": board.id === this.#editing.id },
      h("img", { src: board.picture, alt: "", loading: "lazy" }),
      h("h3", {}, name),
      h("small", {}, glyph("clock"), t("about {minutes} min", { minutes: board.minutes[2] })),
      h(
        "div",
        { class: "row" },
        iconButton("pencil", t("Edit {name}", { name }), () => this.#open(board.draft, board.id)),
        iconButton("copy", t("Copy {name}", { name }), () => this.#open(copy)),
        iconButton("trash", t("Delete {name}", { name }), () => this.#delete(board).catch(showError)),
      ),
    );
  }
}
