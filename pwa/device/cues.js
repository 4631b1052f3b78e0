// Sounds and vibrations. The sounds are synthesised, so there is nothing to download.

/** @import { Cue } from "../types.js" */
import { stored } from "../lib/storage.js";

const NOTE_SECONDS = 0.11;
const FADE_SECONDS = 0.3;
const VOLUME = 0.15;

/** @type {Record<Cue, { hertz: number[], vibration: number[] }>} */
const CUES = {
  tap: { hertz: [440], vibration: [10] },
  turn: { hertz: [587, 880], vibration: [60, 50, 60] },
  win: { hertz: [523, 659, 784, 1047], vibration: [60, 40, 60, 40, 160] },
  lose: { hertz: [392, 311], vibration: [120] },
};

/** @type {AudioContext | null} */
let audio = null;

// Browsers allow sound and vibration only after a touch or a key.
for (const type of ["click", "keydown"]) addEventListener(type, wakeAudio, { capture: true });

/** @param {Cue} name */
export function cue(name) {
  const { sound, vibration } = stored().settings;
  if (sound && audio?.state === "running") chime(audio, CUES[name].hertz);
  if (vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(CUES[name].vibration);
}

function wakeAudio() {
  if (!stored().settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => null);
}

/**
 * @param {AudioContext} context
 * @param {number[]} notes
 */
function chime(context, notes) {
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + FADE_SECONDS);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + FADE_SECONDS);
  }
}
