// The dialog for the pace of the game, and for the help that a player wants.

import { chancesSwitch } from "../../coach/bar.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { remember } from "../../core/prefs.js";
import { radios, toggle } from "../../core/widgets.js";
import { needingLine, openLiveDialog } from "../live-dialog.js";
import { switchLessons, teaches } from "../telling/lessons.js";
import { playsForcedMoves, rollsByItself } from "../turn/automatic.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function openSettings(session) {
  const keys = t("Keyboard: Space rolls. The arrow keys choose a move and Enter plays it, or press its number. Z takes back, and H gives a hint.");
  openLiveDialog(session, t("Settings"), () => [
    session.table.you.player && [forTheTable(session), ...forThisScreen(session)],
    chancesSwitch(session),
    h("p", { class: "note keys" }, keys),
  ]);
}

/** @param {Session} session */
function forTheTable(session) {
  const { table } = session;
  const speed = radios(
    { name: "speed", legend: t("Speed"), look: "segments", value: table.speed },
    [["slow", t("Slow")], ["normal", t("Normal")], ["fast", t("Fast")], ["instant", t("Instant")]],
    (speed) => session.send({ type: "settings", speed }) && remember("speed", speed),
  );
  const hints = toggle(t("Allow hints"), table.hints, (on) => session.send({ type: "settings", hints: on }));
  return needingLine(session, speed, !table.remote && hints);
}

/** @param {Session} session */
function forThisScreen(session) {
  /** @param {(on: boolean) => void} keep */
  const change = (keep) => (/** @type {boolean} */ on) => {
    keep(on);
    session.changed();
  };
  return [
    !session.table.real_die &&
      toggle(t("Roll for me"), rollsByItself(), change((on) => remember("rolls", on)), t("The die rolls without a tap.")),
    toggle(
      t("Play forced moves for me"),
      playsForcedMoves(),
      change((on) => remember("forced", on)),
      t("When there is only one move, it is made without a tap."),
    ),
    toggle(t("Explain with pictures"), teaches(), change(switchLessons), t("Each thing is shown once. Switch off and on to see them again.")),
  ];
}
