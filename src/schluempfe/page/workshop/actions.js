// What can be done with a finished board: save, play, measure, print and export it.

import { h } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { showError } from "../core/notices.js";
import { recall, remember } from "../core/prefs.js";
import { navigate } from "../core/router.js";
import { countTapsOnce } from "../core/taps.js";
import { button, nameInput, openDialog, radios } from "../core/widgets.js";
import { openDocument, saveFile } from "../transport/host.js";
import { openReport } from "./report.js";

/** @import { Editing } from "./editing.js" */
/** @import { Saving } from "./keeping/saving.js" */

/**
 * @param {Editing} editing
 * @param {Saving} saving
 * @param {Record<string, string>} languages
 */
export function boardActions(editing, saving, languages) {
  const name = nameInput({ oninput: () => editing.change({ name: name.value }, "name") });
  editing.on("draft", () => name.value === editing.draft.name || (name.value = editing.draft.name));
  let busy = false;

  /** @param {() => Promise<unknown>} action */
  const alone = (action) => async () => {
    if (busy) return;
    busy = true;
    await action().catch(showError);
    busy = false;
  };
  /** @param {(file: string) => unknown} action */
  const withFile = (action) => alone(async () => action(await editing.file()));
  const play = async () => {
    const saved = await saving.save();
    if (saved) await navigate(`/?board=${saved.id}`);
  };
  const buttons = [
    button("play", t("Save and play"), alone(play), { class: "button primary" }),
    button("check", t("Save"), alone(() => saving.save())),
    button("chart", t("Report"), withFile((file) => openReport(file, editing.draft.name))),
    button("print", t("Print"), withFile((file) => openPrinting(file, languages))),
    button("download", t("Export"), withFile((file) => download(file, editing.draft.name))),
  ];
  editing.on("verdict", () => {
    for (const each of buttons) each.setAttribute("aria-disabled", String(!editing.preview?.file));
  });
  return [
    h("label", { class: "field" }, t("Name of the board"), name),
    saving.status,
    countTapsOnce(h("div", { class: "board-actions" }, buttons)),
  ];
}

/**
 * @param {string} file
 * @param {string} name
 */
function download(file, name) {
  const stem = name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "board";
  saveFile(`${stem}.toml`, file);
}

/**
 * @param {string} file
 * @param {Record<string, string>} languages
 */
function openPrinting(file, languages) {
  const wish = { paper: recall("paper", "a4"), tiles: "1", language };
  const print = () => openDocument("GET workshop/print", { ...wish, tiles: Number(wish.tiles), file }).catch(showError);
  /**
   * @param {"paper" | "tiles" | "language"} name
   * @param {string} legend
   * @param {[string, string][]} options
   */
  const choice = (name, legend, options) =>
    radios({ name, legend, look: "segments", value: wish[name] }, options, (value) => {
      wish[name] = value;
      remember("paper", wish.paper);
    });
  openDialog(
    t("Print and play"),
    h("p", {}, t("You get the board, the pieces, a die to fold and the rules. Print that page from your browser, at 100%.")),
    choice("paper", t("Paper"), [["a4", "A4"], ["letter", "Letter"]]),
    choice("tiles", t("Sheets for the board"), [["1", "1"], ["2", "2"], ["4", "4"]]),
    choice("language", t("Language"), Object.entries(languages)),
    button("print", t("Open the print set"), print, { class: "button primary" }),
  );
}
