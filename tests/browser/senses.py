"""Records what a page shows and sounds only for a moment, so that no test has to catch it."""

import json

RECORDER = """
window.noticed = { tones: [], hops: [], signs: [], animations: 0 };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (...args) {
  noticed.tones.push(this.type);
  return start.apply(this, args);
};
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, options) {
  noticed.animations += 1;
  if (this.matches(".walker")) noticed.hops.push(frames.transform.at(-1));
  return animate.call(this, frames, options);
};
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (!target.matches?.(".board-effects")) continue;
    for (const node of addedNodes) {
      if (node.matches(".sign")) noticed.signs.push(node.querySelector("use").getAttribute("href"));
    }
  }
}).observe(document, { childList: true, subtree: true });
"""


def record(visitor):
    """Returns a function that gives what the visitor's page has shown since it loaded."""
    visitor.context.add_init_script(RECORDER)
    return lambda: visitor.page.evaluate("noticed")


# A voice that speaks until the test lets it finish, and one that would send its text to a server.
VOICES = """
window.heard = [];
let speaking = null;
window.finishSpeaking = () => {
  const done = speaking;
  speaking = null;
  done?.onend();
};
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => VOICES,
  get speaking() { return Boolean(speaking); },
  speak(utterance) {
    if (speaking) throw new Error("speech is queued");
    if (!utterance.text.trim()) return;
    speaking = utterance;
    heard.push([utterance.voice.name, utterance.text]);
  },
  cancel() { speaking = null; },
} });
"""
FAR_VOICE = {"name": "far", "lang": "en-US", "localService": False, "default": True}
OWN_VOICES = [
    {"name": "English", "lang": "en-GB", "localService": True},
    {"name": "German", "lang": "de_DE", "localService": True},
]


def give_voices(visitor, voices=(FAR_VOICE, *OWN_VOICES)):
    """Returns a function that gives what the page has said, as pairs of voice and text."""
    visitor.context.add_init_script(f"{{const VOICES = {json.dumps(voices)}; {VOICES}}}")
    return lambda: [tuple(each) for each in visitor.page.evaluate("heard")]


# Counts the locks in the page's `data-locks`.
WAKE_LOCK = """{
  let held = 0;
  const count = (change) => (document.documentElement.dataset.locks = held += change);
  const request = async () => count(1) && { release: async () => count(-1) };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""
