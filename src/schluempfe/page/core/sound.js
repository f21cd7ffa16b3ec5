// The game's sounds, made by the browser from a few notes each.

import { recall } from "./prefs.js";

/** @typedef {[start: number, length: number, hertz: number, glideTo?: number]} Note */

/**
 * @param {number} gap
 * @param {number} length
 * @param {number[]} pitches
 * @returns {Note[]}
 */
const tune = (gap, length, pitches) => pitches.map((hertz, index) => [index * gap, length, hertz]);

/** @satisfies {Record<string, {wave: OscillatorType, volume: number, notes: Note[]}>} */
const SOUNDS = {
  roll: { wave: "square", volume: 0.05, notes: tune(0.06, 0.035, [310, 220, 370, 250, 190]) },
  step: { wave: "sine", volume: 0.2, notes: [[0, 0.08, 392, 523]] },
  buzz: { wave: "sawtooth", volume: 0.04, notes: [[0, 0.16, 170, 200]] },
  turn: { wave: "sine", volume: 0.12, notes: tune(0.09, 0.2, [659, 880]) },
  blocked: { wave: "triangle", volume: 0.22, notes: tune(0.16, 0.2, [262, 196]) },
  sting: { wave: "sawtooth", volume: 0.1, notes: [[0, 0.2, 200, 1100], [0.2, 0.4, 500, 80]] },
  infect: { wave: "square", volume: 0.06, notes: tune(0.12, 0.18, [233, 220, 156]) },
  cure: { wave: "sine", volume: 0.16, notes: tune(0.07, 0.35, [784, 988, 1175, 1568, 1976]) },
  home: { wave: "triangle", volume: 0.22, notes: tune(0.1, 0.3, [523, 659, 784, 1047]) },
  undo: { wave: "sine", volume: 0.16, notes: [[0, 0.22, 700, 300]] },
  wave: { wave: "sine", volume: 0.12, notes: tune(0.12, 0.16, [784, 659]) },
  cheer: { wave: "triangle", volume: 0.16, notes: [[0, 0.14, 520, 880], [0.16, 0.24, 660, 1180]] },
  groan: { wave: "triangle", volume: 0.18, notes: [[0, 0.5, 330, 170]] },
  win: { wave: "triangle", volume: 0.24, notes: tune(0.15, 0.45, [392, 523, 659, 784, 659, 784, 1047]) },
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;

export function soundIsOn() {
  return recall("sound", true);
}

/** Browsers allow sound only from a tap or a key, and phones withdraw it in the background. */
export function allowSound() {
  if (!soundIsOn()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

/**
 * @param {Sound} name
 * @param {number} [semitones] Raises the pitch.
 */
export function playSound(name, semitones = 0) {
  if (audio?.state !== "running" || !soundIsOn()) return;
  const { wave, volume, notes } = SOUNDS[name];
  for (const [start, length, hertz, glideTo = hertz] of notes) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: wave, detune: 100 * semitones });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(glideTo, from + length);
    loudness.gain.setValueAtTime(0, from).linearRampToValueAtTime(volume, from + 0.008);
    loudness.gain.exponentialRampToValueAtTime(volume / 50, from + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}
