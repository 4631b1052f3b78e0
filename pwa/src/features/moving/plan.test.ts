import { expect, test } from "vitest";
import { parse, type Stored } from "../../state/storage";
import { moreLasting, toCarry, unpack } from "./plan";

const [PUBLIC, LOCAL, LAN] = ["https://attic.example.org", "http://attic.local:8420", "http://10.0.0.7:8420"];
const [ALA, BO, KIT] = ["ala", "bo", "kit"].map((id) => ({ id, name: id, token: `${id}-token` }));

const holding = (fields: Partial<Stored>) => parse(JSON.stringify(fields));

test.each([
  [LAN, [PUBLIC, LOCAL]],
  ["http://127.0.0.1:8420", [PUBLIC, LOCAL]],
  [LOCAL, [PUBLIC]],
  [PUBLIC, []],
  ["https://proxy.example.org", [PUBLIC]],
])("from %s a browser may move to %j", (here, better) => {
  expect(moreLasting(here, [`${PUBLIC}:443/`, LOCAL, "http://10.0.0.6:8420", LAN])).toEqual(better);
});

test("a player comes with their guests and settings, but not their push subscription", () => {
  const before = holding({ player: ALA, guests: [KIT], push: { id: "1", player: "ala" } });
  before.settings.language = "pl";
  const after = { ...holding({}), ...unpack(holding({}), toCarry(before)) };
  expect([after.player, after.guests, after.settings.language, after.push]).toEqual([ALA, [KIT], "pl", null]);
});

test("nobody who is here is put out", () => {
  const carried = toCarry(holding({ player: ALA }));
  expect(unpack(holding({ player: BO }), carried)).toBeNull();
  expect(unpack(holding({ player: { ...ALA, token: "its own" } }), carried)).not.toHaveProperty("player");
  expect(unpack(holding({ player: BO, arrived: ["ala"] }), carried)).not.toHaveProperty("player");
  expect(unpack(holding({ player: BO }), toCarry(holding({ screen: KIT })))).toMatchObject({ screen: KIT });
});
