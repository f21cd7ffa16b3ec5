// Each player's rolls against the odds.

import { h } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";
import { sprite } from "../../core/icons.js";
import { openDialog } from "../../core/widgets.js";
import { ask } from "../../transport/host.js";
import { facesOf } from "../turn/die.js";

/** @import { Session } from "../session.js" */

const decimal = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });

/** @param {Session} session */
export async function openFairness(session) {
  const { table } = session;
  const { faces, seats } = await ask("GET tables/{id}/dice", { id: table.id });
  const top = Math.max(1, ...seats.flatMap(({ counts, expected }) => [...counts, ...expected]));
  const heads = faces.map((face) =>
    h("th", { scope: "col" }, facesOf(face), h("span", { class: "sr-only" }, face === "F" ? t("Fly") : face)),
  );
  const rows = seats.map(({ total, counts, expected }, seat) => {
    const { colour } = table.seats[seat];
    const cells = counts.map((count, face) => {
      const title = t("expected: {count}", { count: decimal.format(expected[face]) });
      const bar = h("span", { class: "bar", "--count": count / top, "--expected": expected[face] / top });
      return h("td", { title }, bar, count, h("span", { class: "sr-only" }, `, ${title}`));
    });
    const name = [sprite(`emblem-${colour}`), h("b", {}, session.nameOf(seat))];
    const head = h("th", { scope: "row" }, name, h("small", {}, t("Rolls: {total}", { total })));
    return h("tr", { "data-colour": colour }, head, cells);
  });
  const corner = h("th", { scope: "col" }, h("span", { class: "sr-only" }, t("Player")));
  const source = table.real_die
    ? t("You tap in your own rolls. The computer's come from its operating system.")
    : t("Every roll comes from the operating system's random numbers, the computer's too. It never sees a roll early.");
  openDialog(
    t("Is the die fair?"),
    h("table", { class: "dice" }, h("thead", {}, h("tr", {}, corner, heads)), h("tbody", {}, rows)),
    h("p", {}, t("The bars show how often each face came. The dashed line is what a fair die gives on average. In one game, big differences are normal.")),
    h("p", { class: "note" }, source, " ", t("After taking back a move, the same rolls come again.")),
  );
}
