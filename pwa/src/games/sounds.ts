// The sounds of the table, as scores for the synthesiser in cues.ts.

/** One tone. It slides to `to` if that is given, and a knock is noise filtered round its pitch. */
export interface Tone {
  at: number;
  seconds: number;
  hertz: number;
  to?: number;
  knock?: boolean;
  loud?: number;
}

export type Cue = keyof typeof SOUNDS;

function tune(pitches: number[], from = 0): Tone[] {
  return pitches.map((hertz, index) => ({ at: from + index * 0.11, seconds: 0.3, hertz }));
}

/** Wood on wood. */
function clack(at: number, hertz: number): Tone[] {
  return [
    { at, seconds: 0.05, hertz: hertz * 3, knock: true, loud: 3 },
    { at, seconds: 0.08, hertz, to: hertz * 0.7 },
  ];
}

export const SOUNDS = {
  tap: tune([440]),
  turn: tune([587, 880]),
  lose: tune([392, 311]),
  win: [
    ...tune([523, 659, 784, 1047, 784]),
    ...[523, 659, 784, 1047].map((hertz) => ({ at: 0.6, seconds: 1.4, hertz, loud: 0.7 })),
  ],
  // The dice come to rest before they are shown, so that no sound marks the start of the race.
  dice: [0, 0.06, 0.15, 0.21, 0.32, 0.45, 0.52].flatMap((at, bounce) => clack(at, bounce % 2 ? 900 : 1150)),
  hooves: [0, 0.3, 0.6].flatMap((at) => [
    ...clack(at, 420),
    ...clack(at + 0.08, 520),
    ...clack(at + 0.15, 350),
  ]),
  tile: [{ at: 0, seconds: 0.4, hertz: 700, to: 1800, knock: true, loud: 1.5 }, ...clack(0.4, 330)],
  card: [{ at: 0, seconds: 0.09, hertz: 3200, to: 1500, knock: true, loud: 2 }],
  trick: [{ at: 0.2, seconds: 0.2, hertz: 1200, to: 3500, knock: true }, ...tune([659, 988], 0.35)],
  count: tune([784, 1047]),
};
