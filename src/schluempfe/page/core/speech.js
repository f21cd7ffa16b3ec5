// Reading aloud, with the device's own voices only: the others send their text to a server.

import { language } from "./i18n.js";
import { recall } from "./prefs.js";

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** @type {SpeechSynthesisUtterance | null} */
let current = null;
let next = "";

function ownVoice() {
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language,
  );
  const atHome = voices.find((voice) => voice.lang === navigator.language);
  return voices.find((voice) => voice.default) ?? atHome ?? voices[0];
}

export function canSpeak() {
  return Boolean(ownVoice());
}

/** Whether the game is to read itself out. What a player asks to hear is spoken either way. */
export function speechIsOn() {
  return recall("speech", true) && canSpeak();
}

/**
 * Hides a control while there is no voice. Browsers list their voices late.
 * @template {HTMLElement} Control
 * @param {Control} control
 * @param {AbortSignal} signal
 */
export function onlyWithVoice(control, signal) {
  const update = () => (control.hidden = !canSpeak());
  // Before Safari 16, the synthesis sends no events.
  synthesis?.addEventListener?.("voiceschanged", update, { signal });
  update();
  return control;
}

/**
 * Says this now, in place of whatever is being said.
 * @param {string} text
 */
export function speak(text) {
  hush();
  const voice = ownVoice();
  if (!voice || !text) return;
  const utterance = (current = new SpeechSynthesisUtterance(text));
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.onend = utterance.onerror = () => {
    if (current !== utterance) return;
    current = null;
    speak(next);
  };
  synthesis?.speak(utterance);
}

/**
 * Says this once the voice is free. Only the latest text waits, and "" withdraws it.
 * @param {string} text
 */
export function speakNext(text) {
  if (current && synthesis?.speaking) next = text;
  else speak(text);
}

export function hush() {
  const speaking = current;
  current = null;
  next = "";
  if (speaking) synthesis?.cancel();
}

/** iOS lets a page speak only after it has spoken in answer to a tap. */
function unlock() {
  if (!speechIsOn()) return;
  removeEventListener("click", unlock);
  if (!synthesis?.speaking) speak(" ");
}

addEventListener("click", unlock);
// Asking is what makes a browser load its voices.
ownVoice();
