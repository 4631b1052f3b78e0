import { expect, test } from "vitest";
import { serviceOf, withScheme } from "./address";

test.each([
  ["https://discord.com/api/webhooks/1/abc", "discord"],
  ["https://canary.discordapp.com/api/webhooks/1/abc", "discord"],
  [" https://hooks.slack.com/services/T/B/x\n", "slack"],
  ["Ntfy.sh/our-games", "ntfy"],
  ["https://push.example/discord.com", null],
  ["https://notdiscord.com/x", null],
  ["", null],
])("%j is %s's", (typed, service) => {
  expect(serviceOf(typed)).toBe(service);
});

test("an address with no scheme is a secure one", () => {
  expect(["ntfy.sh/ours ", "http://ntfy.example/ours"].map(withScheme)).toEqual([
    "https://ntfy.sh/ours",
    "http://ntfy.example/ours",
  ]);
});
