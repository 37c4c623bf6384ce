// Short sounds, made from notes so that there is nothing to download.

import { isSoundOn } from "./settings.js";

/** Each sound's pitches in hertz, the seconds between them, and how long each rings. */
const SOUNDS = {
  dice: { pitches: [310, 240, 350, 270, 210], gap: 0.055, ring: 0.04 },
  step: { pitches: [420], gap: 0, ring: 0.035 },
  place: { pitches: [260], gap: 0, ring: 0.09 },
  coin: { pitches: [1319, 1760], gap: 0.07, ring: 0.2 },
  good: { pitches: [523, 659, 784, 1047], gap: 0.1, ring: 0.35 },
  bad: { pitches: [247, 185], gap: 0.15, ring: 0.3 },
  turn: { pitches: [659, 880], gap: 0.13, ring: 0.5 },
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a touch or a key, and phones take it away again when they sleep.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (audio?.state !== "running" || !isSoundOn()) return;
  const { pitches, gap, ring } = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * gap;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + ring);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + ring);
  }
}
