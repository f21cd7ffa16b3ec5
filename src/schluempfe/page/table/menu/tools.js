// The row of round buttons at the table.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { glyph } from "../../core/icons.js";
import { showError } from "../../core/notices.js";
import { remember } from "../../core/prefs.js";
import { allowSound, soundIsOn } from "../../core/sound.js";
import { iconButton } from "../../core/widgets.js";
import { openDicePanel } from "./fairness.js";
import { openPeople } from "../people/dialog.js";
import { openSettings } from "./settings.js";

/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {HTMLElement} more Buttons of others.
 */
export function tools(session, more) {
  const leave = { class: "button round leave", href: "/games", "aria-label": t("My games") };
  return h(
    "div",
    { class: "tools" },
    h("a", leave, glyph("back")),
    undoButton(session),
    more,
    soundButton(),
    iconButton("chart", t("Is the die fair?"), () => openDicePanel(session).catch(showError)),
    iconButton("invite", t("Who is here"), () => openPeople(session)),
    iconButton("settings", t("Settings"), () => openSettings(session)),
  );
}

/** @param {Session} session */
function undoButton(session) {
  const possible = () => {
    const { table, state, link } = session;
    const mine = state.undoable.some((seat) => table.you.seats.includes(seat));
    return mine && link === "open" && !table.undo;
  };
  // The latest state's number, because bots may be ahead of what the screen shows.
  const undo = () => possible() && session.send({ type: "undo", n: session.latest });
  const element = iconButton("undo", t("Take back"), undo, { "aria-keyshortcuts": "Z" });
  session.watch(() => (element.ariaDisabled = String(!possible())));
  return element;
}

function soundButton() {
  const element = iconButton("sound", t("Sound"), () => {
    remember("sound", !soundIsOn());
    allowSound();
    draw();
  });
  const draw = () => {
    element.ariaChecked = String(soundIsOn());
    fill(element, glyph(soundIsOn() ? "sound" : "mute"));
  };
  element.role = "switch";
  draw();
  return element;
}
