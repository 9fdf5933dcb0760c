/** The game's sounds, all synthesised here, and its vibrations. */

import { stored } from "#storage";

/** Each tune is a few notes, in hertz. */
const TUNES = {
  turn: [659, 880],
  warning: [440, 440],
  time_up: [440, 349, 262],
  win: [523, 659, 784, 1047, 784, 1047, 1319],
  game_over: [392, 330],
};

/** @type {Partial<Record<keyof typeof TUNES, number[]>>} milliseconds on and off */
const VIBRATIONS = {
  turn: [40],
  warning: [60, 80, 60],
  time_up: [250],
  win: [40, 60, 40, 60, 160],
};

const [BEAT_SECONDS, NOTE_SECONDS] = [0.12, 0.6];

/** A note's overtones, as a multiple of its pitch and a volume. They are those of a wooden bar. */
const PARTIALS = [
  [1, 0.16],
  [4, 0.025],
];

/** A tile's resonances: hertz, volume, and the seconds in which each fades to a third. */
const TILE_MODES = [
  [420, 0.3, 0.012],
  [1250, 0.35, 0.007],
  [2600, 0.3, 0.004],
  [4300, 0.15, 0.002],
];
const CLICK_SECONDS = 0.07;

/** Tiles that land together are heard as a few clicks, this far apart. */
const [CLICK_GAP_MS, MOST_CLICKS_TOGETHER] = [28, 3];

/** A sound that the browser holds back for longer is dropped, rather than played late. */
const MOST_LATE_MS = 300;

/** @type {AudioContext | undefined} */
let audio;

/** @type {AudioBuffer | undefined} */
let click;

/** Browsers allow sound only from a context that was started by a press, so call this on one. */
export const unlockSound = () => whenAudible(() => {});

/** @param {keyof typeof TUNES} tune heard and felt, as far as the settings allow */
export function notify(tune) {
  if (stored.sound.value) chime(tune);
  const pattern = VIBRATIONS[tune];
  // Before the first press, Chrome reports the attempt as an error.
  if (pattern && stored.vibration.value && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(pattern);
}

/** @param {keyof typeof TUNES} tune played even if sound is turned off */
export function chime(tune) {
  whenAudible((context) => {
    for (const [beat, pitch] of TUNES[tune].entries())
      playNote(context, pitch, context.currentTime + beat * BEAT_SECONDS);
  });
}

/** @param {number[]} delays in how many milliseconds each tile lands */
export function clickTiles(delays) {
  if (!stored.sound.value || !delays.length) return;
  whenAudible((context) => {
    for (const delay of new Set(delays)) {
      const count = Math.min(MOST_CLICKS_TOGETHER, delays.filter((one) => one === delay).length);
      for (let at = 0; at < count; at++)
        playClick(context, context.currentTime + (delay + at * CLICK_GAP_MS) / 1000);
    }
  });
}

function startAudio() {
  // In Safari, an ambient session mixes with music and is muted by the silent switch.
  const session = Reflect.get(navigator, "audioSession");
  if (session) session.type = "ambient";
  audio ??= new AudioContext();
  return audio;
}

/** @param {(context: AudioContext) => void} play */
function whenAudible(play) {
  const [context, asked] = [startAudio(), performance.now()];
  if (context.state === "running") return play(context);
  const playUnlessLate = () => performance.now() - asked < MOST_LATE_MS && play(context);
  context.resume().then(playUnlessLate, () => {});
}

/** @type {(context: AudioContext, pitch: number, start: number) => void} */
function playNote(context, pitch, start) {
  for (const [multiple, volume] of PARTIALS) {
    const tone = new OscillatorNode(context, { frequency: pitch * multiple });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.005)
      .exponentialRampToValueAtTime(0.0005, start + NOTE_SECONDS / multiple);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}

/** @type {(context: AudioContext, start: number) => void} no two have quite the same pitch */
function playClick(context, start) {
  click ??= makeClick(context);
  const playbackRate = 0.88 + 0.24 * Math.random();
  const source = new AudioBufferSourceNode(context, { buffer: click, playbackRate });
  source.connect(context.destination);
  source.start(start);
}

/** @param {AudioContext} context */
function makeClick({ sampleRate }) {
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(CLICK_SECONDS * sampleRate) });
  const samples = buffer.getChannelData(0);
  for (const at of samples.keys()) {
    const time = at / sampleRate;
    for (const [hertz, volume, fade] of TILE_MODES)
      samples[at] += 0.4 * volume * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade);
  }
  return buffer;
}
