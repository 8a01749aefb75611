// Quiet sounds, made on the spot from noise and tones, so that there is nothing to download.

import { settings } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown", "change"]) addEventListener(gesture, wake);

function wake() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/**
 * One decaying sound.
 * @param {number} delay In seconds.
 * @param {number} pitch In hertz.
 * @param {number} seconds
 * @param {number} volume
 * @param {boolean} wooden A knock, rather than a note.
 */
function strike(delay, pitch, seconds, volume, wooden) {
  if (!settings.sound || audio?.state !== "running" || document.hidden) return;
  const start = audio.currentTime + delay;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(audio.destination);
  let source;
  if (wooden) {
    const { sampleRate } = audio;
    const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * seconds), sampleRate });
    buffer.copyToChannel(
      new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
      0,
    );
    source = new AudioBufferSourceNode(audio, { buffer });
    const ring = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 5 });
    source.connect(ring).connect(gain);
  } else {
    source = new OscillatorNode(audio, { frequency: pitch });
    source.connect(gain);
  }
  source.start(start);
  source.stop(start + seconds);
}

export const sounds = {
  /** @param {boolean} strikes Whether it hits or pins. */
  move(strikes) {
    strike(0.14, strikes ? 750 : 1500, 0.07, strikes ? 1.1 : 0.6, true);
    if (strikes) strike(0.24, 1700, 0.06, 0.5, true);
  },
  roll() {
    for (const delay of [0.02, 0.11, 0.17, 0.27, 0.33]) {
      strike(delay, 2400 + Math.random() * 1400, 0.035, 0.45 - delay, true);
    }
  },
  refuse() {
    strike(0, 190, 0.12, 0.06, false);
  },
  say() {
    strike(0, 660, 0.1, 0.04, false);
  },
  alert() {
    strike(0, 880, 0.25, 0.05, false);
  },
  /** @param {boolean} won */
  end(won) {
    const notes = won ? [523, 659, 784] : [440, 349];
    for (const [index, pitch] of notes.entries()) strike(index * 0.13, pitch, 0.5, 0.05, false);
  },
};
