import { expect, test } from "vitest";
import type { Room, Round } from "../../api/schema";
import { member, room, series, TOURNAMENT, table } from "./fixtures";
import { fateOfShortTable, leftOut, mostVoted, roundOf, waitsForPlayers } from "./round";

const [pair, alone] = [table("pair", "lobby", "ala bo"), table("alone", "lobby", "cy")];
const roundIn = (now: Room) => roundOf(now) as Round;

test.each([
  [null, series([pair])],
  ["givenUp", series([pair, alone])],
  ["bye", series([pair, alone], TOURNAMENT)],
  ["waits", series([alone], TOURNAMENT)],
  ["waits", series([alone])],
])("a short table's fate is %s", (fate, now) => {
  expect(fateOfShortTable(room(now), roundIn(room(now)), 2)).toBe(fate);
});

test("a tournament waits for players while it has a round to go and none dealt", () => {
  const over = [table("pair", "finished", "ala bo")];
  const waiting = [series([], TOURNAMENT), series(over, TOURNAMENT)];
  const others = [null, series(over), series([pair], TOURNAMENT), series(over, TOURNAMENT, 2)];
  expect([...waiting, ...others].filter((now) => waitsForPlayers(room(now)))).toEqual(waiting);
});

test("whoever has no seat is left out for a reason", () => {
  const members = [
    member("ala", { here: false }),
    member("bo", { playing: false }),
    member("cy", { playing: false, one_game: true, here: false }),
    member("di"),
    member("ed", { program: true }),
    member("flo", { here: false }),
    member("gus", { playing: false }),
  ];
  const now = room(series([table("one", "lobby", "ala")], { withdrawn: ["gus"] }), { members });
  expect(leftOut(now, roundIn(now)).map(({ member, reason }) => `${member.id} ${reason}`)).toEqual([
    "bo sittingOut",
    "cy oneGame",
    "di noSeat",
    "ed otherGames",
    "flo away",
    "gus withdrawn",
  ]);
});

test("games that tie in a vote all lead it", () => {
  const voting = (...votes: (string | null)[]) =>
    room(null, { members: votes.map((vote) => member("", { vote })) });
  expect(mostVoted(voting(null))).toEqual([]);
  expect(mostVoted(voting("victory", "kraby", "kraby", null))).toEqual(["kraby"]);
  expect(mostVoted(voting("victory", "kraby"))).toEqual(["kraby", "victory"]);
});
