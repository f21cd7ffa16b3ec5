// Saves all games and boards as one file, and restores them. service/backup.py describes the file.

import { fill, h } from "../core/dom.js";
import { say, t, tn } from "../core/i18n.js";
import { button } from "../core/widgets.js";
import { inApp } from "../transport/addresses.js";
import { ask, download, Refusal } from "../transport/host.js";

/** @import { Restored } from "../protocol.js" */

const MOST_MIB = 64;
const PART_BYTES = 200_000;
const TOO_FAST_MS = 5000;

/** @param {() => unknown} restored Draws the list above it anew. */
export function backupPanel(restored) {
  const status = h("div", { class: "stack", role: "status" });
  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true, "data-for": "backup" });
  const buttons = [
    button("download", t("Save a backup"), () => busy(save)),
    button("upload", t("Restore a backup"), () => chooser.click()),
  ];

  /** @param {() => Promise<string[]>} work */
  async function busy(work) {
    for (const each of buttons) each.disabled = true;
    fill(status, h("progress", { "aria-label": t("Backup") }));
    try {
      fill(status, (await work()).map((line) => h("p", { class: "note" }, line)));
    } catch (error) {
      fill(status, h("p", { class: "error" }, /** @type {Error} */ (error).message));
    }
    for (const each of buttons) each.disabled = false;
  }

  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    await busy(() => restore(file, (done) => status.querySelector("progress")?.setAttribute("value", `${done}`)));
    chooser.value = "";
    await restored();
    status.scrollIntoView({ block: "nearest" });
  });

  const purpose = t("One file holds all your games and boards. It also takes them to another device.");
  const danger = inApp && t("They are kept on this device only, and a browser may clear them away.");
  return h(
    "section",
    { class: "card stack backup" },
    h("h2", {}, t("Backup")),
    h("p", {}, purpose, " ", danger),
    h("div", { class: "row" }, buttons, chooser),
    status,
  );
}

async function save() {
  await download("GET backup", {});
  return [t("The backup is with your downloads.")];
}

/**
 * @param {File} file
 * @param {(share: number) => void} progress
 */
async function restore(file, progress) {
  if (file.size > MOST_MIB << 20) throw new Error(t("A backup has at most {most} MiB.", { most: MOST_MIB }));
  const parts = partsOf(await contentOf(file));
  /** @type {Restored[]} */
  const results = [];
  for (const part of parts) {
    results.push(await send(part));
    progress(results.length / parts.length);
  }
  /** @param {"games" | "boards" | "known"} key */
  const sum = (key) => results.reduce((total, result) => total + result[key], 0);
  const counts = { games: tn("one game", "{count} games", sum("games")), boards: tn("one board", "{count} boards", sum("boards")) };
  const known = sum("known") ? t("Already here: {count}.", { count: sum("known") }) : "";
  const problems = new Set(results.flatMap((result) => result.problems.map(say)));
  return [`${t("Restored: {games} and {boards}.", counts)} ${known}`, ...problems];
}

/** @param {File} file */
async function contentOf(file) {
  try {
    // Unlike `file.text()`, a reader heeds the mark of a file that an editor saved as UTF-16.
    const reader = new FileReader();
    await new Promise((resolve) => {
      reader.onloadend = resolve;
      reader.readAsText(file);
    });
    return JSON.parse(String(reader.result));
  } catch {
    throw new Error(t("{file} is no backup, or only part of one. Nothing was changed.", { file: file.name }));
  }
}

/**
 * Each part is a small backup of its own. What is no backup goes as it is, for the host to refuse.
 * @param {any} backup
 * @returns {unknown[]}
 */
function partsOf(backup) {
  if (!Array.isArray(backup?.games)) return [backup];
  const parts = [{ ...backup, games: [] }];
  let room = 0;
  for (const game of backup.games) {
    const size = JSON.stringify(game).length;
    if (size > room) {
      parts.push({ ...backup, games: [], boards: [] });
      room = PART_BYTES;
    }
    parts[parts.length - 1].games.push(game);
    room -= size;
  }
  return parts;
}

/**
 * A server takes only so much at once, and a large backup is more.
 * @param {unknown} part
 * @returns {Promise<Restored>}
 */
async function send(part) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask("POST backup", {}, JSON.stringify(part));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "limit") || tries > 8) throw error;
      await new Promise((resolve) => setTimeout(resolve, TOO_FAST_MS));
    }
  }
}
