// The round buttons at the table. A small screen shows three at most, and the rest is in the menu.

import { h, set } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { iconButton } from "../../core/widgets.js";
import { openPeople } from "../people/dialog.js";
import { reactButton } from "../people/reactions.js";
import { openMenu } from "./menu.js";
import { openSettings } from "./settings.js";
import { soundSwitch } from "./switches.js";

/** @import { Log } from "../log.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {Log} log
 * @param {HTMLElement} more Buttons of others.
 */
export function tools(session, log, more) {
  const extra = { class: "button round extra" };
  return h(
    "div",
    { class: "tools" },
    undoButton(session),
    more,
    reactButton(session),
    soundSwitch(session, extra.class),
    iconButton("invite", t("Who is here"), () => openPeople(session), extra),
    iconButton("settings", t("Settings"), () => openSettings(session), extra),
    iconButton("menu", t("Menu"), () => openMenu(session, log)),
  );
}

/** @param {Session} session */
function undoButton(session) {
  const possible = () => {
    const { table, state, link } = session;
    const mine = state.undoable.some((seat) => table.you.seats.includes(seat));
    return mine && link === "open" && !table.undo && !table.rematch;
  };
  // The latest state's number, because bots may be ahead of what the screen shows.
  const undo = () => possible() && session.send({ type: "undo", n: session.latest });
  const element = iconButton("undo", t("Take back"), undo, { "aria-keyshortcuts": "Z" });
  session.watch(() => set(element, { "aria-disabled": !possible(), hidden: !session.table.you.seats.length }));
  return element;
}
