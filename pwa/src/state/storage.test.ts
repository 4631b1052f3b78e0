import { beforeEach, expect, test, vi } from "vitest";
import { keepLastSeen, lastSeen } from "./last-seen";
import { guests, owner } from "./me";
import {
  isStorageBlocked,
  latest,
  noteTable,
  STORAGE_KEY,
  store,
  storeSettings,
  tableNotes,
} from "./storage";

/** With every field that release 0.2.0 wrote. */
const RELEASED = {
  format: 1,
  player: { id: "ala", name: "Ala", token: "a", avatar: "fox", unnamed: true },
  guests: [{ id: "kit", name: "Kit", token: "k", adopted: true }],
  screen: { id: "tv", name: "Table screen", token: "s" },
  settings: { language: "pl", sound: false, vibration: false, controller: true, oneTouch: true },
  tables: {
    t: { seen: 7, commitment: "c", nonces: { ala: "n" }, offered: { ala: "n" }, grab: { round: 2 } },
  },
  outbox: [{ key: "k", table: "t", game: "kraby", player: "ala", seat: 0, after: 7, madeAt: 1, body: {} }],
  push: { id: "p", player: "ala" },
  secrets: { screen: "x" },
  recoveryOffered: "ala",
  learnt: ["kraby.lesson"],
  practice: { kraby: { level: "hard", bots: 2, speed: "fast" } },
};

function writeFromAnotherWindow(document: object) {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(document));
  dispatchEvent(new StorageEvent("storage", { key: STORAGE_KEY }));
}

beforeEach(() => writeFromAnotherWindow(RELEASED));

test("what release 0.2.0 stored opens whole, and a write keeps it and what a later release added", () => {
  expect(latest()).toMatchObject(RELEASED);
  writeFromAnotherWindow({ ...RELEASED, later: 1 });
  storeSettings({ textSize: 24 });
  expect(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "")).toMatchObject({ ...RELEASED, later: 1 });
});

test("another window's write shows, and leaves unchanged players the same objects", () => {
  const before = owner.value;
  writeFromAnotherWindow({ ...RELEASED, guests: [] });
  expect(guests.value).toEqual([]);
  expect(owner.value).toBe(before);
});

test("the tables that were noted last are remembered", () => {
  for (let table = 0; table < 200; table++) noteTable(`y${table}`, { seen: 1 });
  expect([tableNotes("t").seen, tableNotes("y0").seen]).toEqual([0, 1]);
});

test("what was last seen leaves with its owner", () => {
  keepLastSeen("hand", ["victory"]);
  expect(lastSeen("hand")).toEqual(["victory"]);
  store({ player: null });
  store({ player: RELEASED.player });
  expect(lastSeen("hand")).toBeNull();
});

test("where the browser refuses to store, the page still has what was written", () => {
  const refusing = vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("Blocked", "SecurityError");
  });
  store({ recoveryOffered: "bo" });
  expect([isStorageBlocked(), latest().recoveryOffered]).toEqual([true, "bo"]);
  refusing.mockRestore();
  expect(isStorageBlocked()).toBe(false);
});
