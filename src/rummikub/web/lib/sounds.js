/** Short tunes, to reach someone who has looked away. */

/** Each sound is a few notes, in hertz. */
const TUNES = {
  turn: [659, 880],
  warning: [440, 440],
  time_up: [440, 349, 262],
  win: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.14;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only from a context that was started by a press, so call this on one. */
export function unlockSound() {
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  if (audio?.state !== "running") return;
  for (const [beat, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + beat * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}
