// Sounds and vibrations. The sounds are synthesised, so there is nothing to download.

import { settings } from "../state/storage";
import { type Cue, SOUNDS, type Tone } from "./sounds";

const VOLUME = 0.15;

const VIBRATIONS: Partial<Record<Cue, number[]>> = {
  tap: [10],
  turn: [60, 50, 60],
  win: [60, 40, 60, 40, 160],
  lose: [120],
};

/** These speak to one player, so they never move to the table screen. */
const PERSONAL: Cue[] = ["tap", "turn"];

let audio: AudioContext | null = null;

// Browsers allow sound and vibration only after a touch or a key.
for (const type of ["click", "keydown"]) addEventListener(type, wakeAudio, { capture: true });

/** `leaveToScreen` is for where a table screen plays the table's sounds. */
export function cue(name: Cue, { leaveToScreen = false } = {}) {
  const { sound, vibration } = settings.value;
  const isMine = !leaveToScreen || PERSONAL.includes(name);
  if (sound && isMine && audio?.state === "running") synthesise(audio, SOUNDS[name]);
  const pattern = VIBRATIONS[name];
  if (vibration && pattern && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

export function synthesise(context: BaseAudioContext, tones: Tone[]) {
  for (const { at, seconds, hertz, to = hertz, knock, loud = 1 } of tones) {
    const start = context.currentTime + at;
    const end = start + seconds;
    const source = knock ? noise(context, seconds) : new OscillatorNode(context, { type: "triangle" });
    const pitched =
      source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(VOLUME * loud, start).exponentialRampToValueAtTime(0.001, end);
    pitched.connect(fade).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}

function wakeAudio() {
  if (!settings.value.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => null);
}

function noise(context: BaseAudioContext, seconds: number) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}
