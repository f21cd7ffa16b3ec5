// The report on a board. The host words and draws it.

import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sprite } from "../core/icons.js";
import { button, openDialog, radios } from "../core/widgets.js";
import { ask } from "../transport/host.js";
import { svgAddress } from "./canvas.js";

/** @import { Report, Section } from "../protocol.js" */

/**
 * @param {string} file
 * @param {string} name
 */
export function openReport(file, name) {
  const status = h("div", { role: "status" });
  const body = h("div", { class: "report-sections" });
  /** @type {Map<string, Promise<Report>>} By the number of players. */
  const reports = new Map();
  let wanted = "2";

  /** @param {string} players */
  async function load(players) {
    wanted = players;
    const report = reports.get(players) ?? ask("POST workshop/report", { players: Number(players) }, file);
    reports.set(players, report);
    body.setAttribute("aria-busy", "true");
    fill(status, h("p", { class: "note row measuring" }, sprite("die-fly"), t("The bots are playing thousands of games. The very first report takes longer.")));
    try {
      const { sections } = await report;
      if (wanted !== players) return;
      fill(status, h("p", { class: "sr-only" }, t("The report is ready.")));
      fill(body, sections.map(section));
    } catch (error) {
      reports.delete(players);
      if (wanted !== players) return;
      const retry = button("again", t("Try again"), () => load(players));
      fill(status, h("p", { class: "error row" }, /** @type {Error} */ (error).message, retry));
      fill(body);
    }
    body.setAttribute("aria-busy", "false");
  }

  const group = { name: "players", legend: t("Number of players"), look: "segments", value: wanted };
  const players = radios(group, ["2", "3", "4"].map((count) => [count, count]), load);
  openDialog(t("Report on {name}", { name }), players, status, body).classList.add("board-report");
  void load(wanted);
}

/** @param {Section} content */
function section({ key, title, sentences, plots }) {
  return h(
    "section",
    { "data-section": key },
    h("h3", {}, title),
    h("p", {}, sentences.join(" ")),
    plots.length > 0 && h("div", {}, plots.map((plot) => h("img", { src: svgAddress(plot), alt: "" }))),
  );
}
