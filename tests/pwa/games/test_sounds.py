from tableside.games.horses.timing import REVEAL_DELAY_MS

# Renders each sound with no loudspeaker, and gives its peak and the moment of its last audible sample.
RENDER = """async () => {
  const { SOUNDS } = await source("pwa/src/games/sounds.ts");
  const { synthesise } = await source("pwa/src/games/cues.ts");
  const measured = {};
  for (const [name, tones] of Object.entries(SOUNDS)) {
    const context = new OfflineAudioContext(1, 3 * 22050, 22050);
    synthesise(context, tones);
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const peak = levels.reduce((most, level) => Math.max(most, level));
    measured[name] = { peak, ms: levels.findLastIndex((level) => level > 0.002) / 22.05 };
  }
  return measured;
}"""

# Gives the cues that start a sound while a table screen plays the table's.
BESIDE_A_SCREEN = """async (names) => {
  const { cue } = await source("pwa/src/games/cues.ts");
  Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
  document.body.click();
  let started = 0;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => started++;
  const sounds = (name, leaveToScreen) => (started = 0, cue(name, { leaveToScreen }), started > 0);
  return [false, true].map((leaveToScreen) => names.filter((name) => sounds(name, leaveToScreen)));
}"""


def test_every_sound_is_heard_and_those_of_the_table_are_left_to_its_screen(devices):
    page = devices.open(inside=True)
    sounds = page.evaluate(RENDER)
    assert {"dice", "hooves", "tile", "card", "trick", "win"} <= sounds.keys()
    assert {name: sound for name, sound in sounds.items() if not 0.03 < sound["peak"] < 1} == {}
    assert sounds["dice"]["ms"] < REVEAL_DELAY_MS

    names = ["turn", "dice", "trick", "win"]
    assert page.evaluate(BESIDE_A_SCREEN, names) == [names, ["turn"]]
