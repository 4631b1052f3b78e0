import { expect, onTestFinished, test, vi } from "vitest";
import { ApiError } from "../../api/client";
import { followFeed } from "../../api/feed";
import type { Room } from "../../api/schema";
import { store } from "../storage";
import { ala, olle, settle } from "../table/fixtures";
import { member, room, series, standing, TOURNAMENT, table } from "./fixtures";
import { openRoom } from "./open-room";

vi.mock("../../api/feed");

type Answer = (token?: string) => Room;

/** Ala's phone, with Olle as her guest. `tell` sends what `answer` gives to whoever follows the room by then. */
async function phone(answer: Answer) {
  store({ player: ala, guests: [olle] });
  let send: (answer: Answer, reset: boolean) => void;
  vi.mocked(followFeed).mockImplementation(
    (_, { as }, receive) =>
      new Promise((_, refuse) => {
        send = (answer, reset) =>
          receive([{ type: "room", room: answer(as?.token) }], { first: false, reset });
        Promise.resolve()
          .then(() => send(answer, false))
          .catch(refuse);
      }),
  );
  const page = new AbortController();
  onTestFinished(() => page.abort());
  const open = await openRoom("room", { onScreen: false, signal: page.signal });
  await settle();
  return { open, tell: (now: Room, reset = false) => send(() => now, reset) };
}

test("a phone has the powers of whoever on it has the most", async () => {
  const members = [member("ala"), member("olle", { host: true })];
  const { open } = await phone((token) =>
    room(null, { members, you_may: token === olle.token ? ["manage"] : [] }),
  );
  expect([open.viewer?.id, open.may("manage"), open.may("seat")]).toEqual(["olle", true, false]);
});

test("a closed room opens for a phone whose guest alone is in it, and for no other", async () => {
  const closedTo = (tokens: string[]) => (token?: string) => {
    if (tokens.includes(token ?? "")) throw new ApiError({ status: 403, code: "room_closed" });
    return room(null, { members: [member("olle")] });
  };
  expect((await phone(closedTo([ala.token]))).open.view.value.stage).toBe("hall");
  await expect(phone(closedTo([ala.token, olle.token]))).rejects.toMatchObject({ code: "room_closed" });
});

test("leaving a result for the hall keeps nobody from the round that has been dealt meanwhile", async () => {
  const { open, tell } = await phone(() => room(series([table("one", "playing", "ala bo")], TOURNAMENT)));
  expect(open.view.value).toMatchObject({ id: "one" });
  tell(room(series([table("two", "lobby", "ala bo")], TOURNAMENT, 2)));
  expect(open.view.value).toMatchObject({ id: "one" });
  open.goTo({ stage: "hall" });
  expect(open.view.value.stage).toBe("hall");
  tell(room(series([table("two", "playing", "ala bo")], TOURNAMENT, 2)));
  expect(open.view.value).toMatchObject({ id: "two" });
});

test("a restore voids the table that was shown, the choice and the gains", async () => {
  const second = (status: "lobby" | "playing", points: number) =>
    room(series([table("two", status, "ala bo")], { standings: [standing("ala", points)] }, 2));
  const { open, tell } = await phone(() => second("playing", 3));
  expect(open.view.value).toMatchObject({ id: "two" });
  tell(second("lobby", 10), true);
  expect([open.view.value.stage, open.earlier.value[0].points]).toEqual(["hall", 10]);

  tell(second("playing", 10));
  open.goTo({ stage: "hall" });
  expect(open.view.value.stage).toBe("hall");
  tell(second("playing", 10), true);
  expect(open.view.value).toMatchObject({ id: "two" });
});
