// Buttons that switch sound and speech.

import { fill, h, set } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { glyph } from "../../core/icons.js";
import { remember } from "../../core/prefs.js";
import { allowSound, soundIsOn } from "../../core/sound.js";
import { hush, onlyWithVoice, speak, speechIsOn } from "../../core/speech.js";
import { whenChanged } from "../session.js";
import { headline } from "../turn/headline.js";

/** @import { Glyph } from "../../core/icons.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {string} look
 * @param {AbortSignal} [until]
 */
export function soundSwitch(session, look, until) {
  return switchButton(session, { look, label: t("Sound"), on: "sound", off: "mute", until }, soundIsOn, (on) => {
    remember("sound", on);
    allowSound();
  });
}

/**
 * @param {Session} session
 * @param {string} look
 * @param {AbortSignal} until
 */
export function speechSwitch(session, look, until) {
  const element = switchButton(session, { look, label: t("Read aloud"), on: "speak", off: "silent", until }, speechIsOn, (on) => {
    remember("speech", on);
    if (on) speak(headline(session));
    else hush();
  });
  return onlyWithVoice(element, until);
}

/**
 * @param {Session} session
 * @param {{look: string, label: string, on: Glyph, off: Glyph, until?: AbortSignal}} appearance
 * @param {() => boolean} isOn
 * @param {(on: boolean) => void} turn
 */
function switchButton(session, { look, label, on, off, until }, isOn, turn) {
  const onclick = () => {
    turn(!isOn());
    session.changed();
  };
  const element = h("button", { type: "button", role: "switch", class: look, title: label, "aria-label": label, onclick });
  const draw = whenChanged(() => {
    set(element, { "aria-checked": isOn() });
    fill(element, glyph(isOn() ? on : off), h("span", {}, label));
  });
  session.watch(() => draw(isOn()), until);
  return element;
}
