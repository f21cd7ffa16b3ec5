// The dialog for the pace of the game, and the ways out of the table.

import { chancesSwitch } from "../../coach/bar.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { remember } from "../../core/prefs.js";
import { linkButton, openDialog, radios, toggle } from "../../core/widgets.js";
import { playsForcedMoves } from "../turn/automatic.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function openSettings(session) {
  const { table } = session;
  const speed = radios(
    { name: "speed", legend: t("Speed"), look: "segments", value: table.speed },
    [["slow", t("Slow")], ["normal", t("Normal")], ["fast", t("Fast")], ["instant", t("Instant")]],
    (speed) => {
      remember("speed", speed);
      session.send({ type: "settings", speed });
    },
  );
  const forced = toggle(
    t("Play forced moves for me"),
    playsForcedMoves(),
    (on) => {
      remember("forced", on);
      session.changed();
    },
    t("When there is only one move, it is made without a tap."),
  );
  const hints = toggle(t("Allow hints"), table.hints, (on) => session.send({ type: "settings", hints: on }));
  const address = `/api/tables/${table.id}`;
  openDialog(
    t("Settings"),
    table.you.player && [speed, forced, !table.remote && hints],
    chancesSwitch(session),
    h(
      "div",
      { class: "row" },
      linkButton("book", t("Rules"), `/rules?table=${table.id}`),
      linkButton("download", t("Save as a file"), `${address}/export`, { download: true }),
      linkButton("print", t("Print and play"), `${address}/print`, { target: "_blank" }),
    ),
    h("p", { class: "note keys" }, t("Keyboard: Space rolls. The arrow keys choose a move and Enter plays it, or press its number. Z takes back, and H gives a hint.")),
  );
}
