// What can be done with a finished board: save, play, measure, print and export it.

import { h } from "../core/dom.js";
import { language, say, t } from "../core/i18n.js";
import { showError, toast } from "../core/notices.js";
import { recall, remember } from "../core/prefs.js";
import { navigate } from "../core/router.js";
import { button, linkButton, nameInput, openDialog, radios } from "../core/widgets.js";
import { openReport } from "./report.js";

/** @import { Editing } from "./editing.js" */
/** @import { Shelf } from "./shelf.js" */

/**
 * @param {Editing} editing
 * @param {Shelf} shelf
 */
export function boardActions(editing, shelf) {
  const name = nameInput({ oninput: () => editing.change({ name: name.value }, "name") });
  editing.on("draft", () => name.value === editing.draft.name || (name.value = editing.draft.name));
  let busy = false;

  /** @param {(file: string) => unknown} action */
  const withFile = (action) => async () => {
    if (busy) return;
    busy = true;
    try {
      const preview = await editing.check();
      if (preview?.file) await action(preview.file);
      else toast(preview?.fault ? say(preview.fault.text) : editing.failure);
    } catch (error) {
      showError(error);
    }
    busy = false;
  };
  const play = withFile(async (file) => {
    await shelf.save(file);
    await navigate(`/?board=${editing.id}`);
  });
  const buttons = [
    button("play", t("Save and play"), play, { class: "button primary" }),
    button("check", t("Save"), withFile((file) => shelf.save(file))),
    button("chart", t("Report"), withFile((file) => openReport(file, editing.draft.name))),
    button("print", t("Print"), withFile(openPrinting)),
    button("download", t("Export"), withFile((file) => download(file, editing.draft.name))),
  ];
  editing.on("verdict", () => {
    for (const each of buttons) each.ariaDisabled = String(!editing.preview?.file);
  });
  return [
    h("label", { class: "field" }, t("Name of the board"), name),
    h("div", { class: "board-actions" }, buttons),
    shelf.status,
  ];
}

/**
 * @param {string} file
 * @param {string} name
 */
function download(file, name) {
  const stem = name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "board";
  const href = `data:application/toml,${encodeURIComponent(file)}`;
  h("a", { href, download: `${stem}.toml` }).click();
}

/** @param {string} file */
function openPrinting(file) {
  /** @type {Record<string, string>} */
  const wish = { paper: recall("paper", "a4"), tiles: "1", language, file };
  const address = () => `/api/workshop/print?${new URLSearchParams(wish)}`;
  const link = linkButton("print", t("Open the print set"), address(), { class: "button primary", target: "_blank" });
  /**
   * @param {string} name
   * @param {string} legend
   * @param {[string, string][]} options
   */
  const choice = (name, legend, options) =>
    radios({ name, legend, look: "segments", value: wish[name] }, options, (value) => {
      wish[name] = value;
      link.href = address();
      remember("paper", wish.paper);
    });
  openDialog(
    t("Print and play"),
    h("p", {}, t("You get the board, the pieces, a die to fold and the rules. Print that page from your browser, at 100%.")),
    choice("paper", t("Paper"), [["a4", "A4"], ["letter", "Letter"]]),
    choice("tiles", t("Sheets for the board"), [["1", "1"], ["2", "2"], ["4", "4"]]),
    choice("language", t("Language"), [["de", "Deutsch"], ["en", "English"]]),
    link,
  );
}
