// Sounds and vibrations. The sounds are synthesised, so there is nothing to download.

/** @import { Tone } from "../games/shared/sounds.js" */
/** @import { Cue } from "../types.js" */
import { SOUNDS } from "../games/shared/sounds.js";
import { stored } from "../lib/storage.js";

const VOLUME = 0.15;

/** @type {Partial<Record<Cue, number[]>>} */
const VIBRATIONS = { tap: [10], turn: [60, 50, 60], win: [60, 40, 60, 40, 160], lose: [120] };

/** @type {Cue[]} These speak to one player, so they never move to the table screen. */
const PERSONAL = ["tap", "turn"];

/** @type {AudioContext | null} */
let audio = null;

// Browsers allow sound and vibration only after a touch or a key.
for (const type of ["click", "keydown"]) addEventListener(type, wakeAudio, { capture: true });

/**
 * @param {Cue} name
 * @param {{ leaveToScreen?: boolean }} [options] true where a table screen plays the table's sounds
 */
export function cue(name, { leaveToScreen = false } = {}) {
  const { sound, vibration } = stored().settings;
  const isMine = !leaveToScreen || PERSONAL.includes(name);
  if (sound && isMine && audio?.state === "running") synthesise(audio, SOUNDS[name]);
  const pattern = VIBRATIONS[name];
  if (vibration && pattern && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/**
 * @param {BaseAudioContext} context
 * @param {Tone[]} tones
 */
export function synthesise(context, tones) {
  for (const { at, seconds, hertz, to = hertz, knock, loud = 1 } of tones) {
    const start = context.currentTime + at;
    const end = start + seconds;
    const source = knock ? noise(context, seconds) : new OscillatorNode(context, { type: "triangle" });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : /** @type {BiquadFilterNode} */ (
            source.connect(new BiquadFilterNode(context, { type: "bandpass" }))
          );
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(VOLUME * loud, start).exponentialRampToValueAtTime(0.001, end);
    pitched.connect(fade).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

function wakeAudio() {
  if (!stored().settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => null);
}

/**
 * @param {BaseAudioContext} context
 * @param {number} seconds
 */
function noise(context, seconds) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
