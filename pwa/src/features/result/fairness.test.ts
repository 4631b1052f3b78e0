import { expect, test } from "vitest";
import { checkRecord } from "./fairness";

const seed = "00".repeat(32);
const commitment = "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925";

test("only the seed that was committed to matches", () => {
  const matches = (seed: string) => checkRecord({ seed, nonces: [] }, { commitment, nonces: {} }).seedMatches;
  expect([seed, "01".repeat(32)].map(matches)).toEqual([true, false]);
});

test.each([
  ["held", { nonces: { ala: "a" } }],
  ["held", { nonces: {}, offered: { ala: "a" } }],
  ["missing", { nonces: { ala: "a", bo: "b" } }],
  ["none", { nonces: {}, offered: { ala: "late" } }],
  ["none", { nonces: {} }],
])("the nonce is %s for %j", (nonce, seen) => {
  expect(checkRecord({ seed, nonces: ["a", "z"] }, { commitment, ...seen }).nonce).toBe(nonce);
});
