import { expect, test } from "vitest";
import type { Item } from "../api/schema";
import { NOTHING, withItems } from "./overview";

const table = (id: string, version: number, status = "playing") =>
  ({ type: "table", table: { id, version, status } }) as Item;
const invitation = (id: string) => ({ type: "invitation", invitation: { id } }) as Item;
const begun = withItems(NOTHING, [table("a", 6), table("b", 1), invitation("i"), invitation("j")], {
  first: true,
});

test("a table keeps its place as it changes, and its ending outdates the lists that are not on the feed", () => {
  const moved = withItems(begun, [table("a", 7)], { first: false });
  expect(moved).toMatchObject({ tables: [{ id: "a", version: 7 }, { id: "b" }], revision: 1 });
  const ended = withItems(moved, [table("a", 8, "finished")], { first: false });
  expect(ended).toMatchObject({ tables: [{ id: "b" }], revision: 2 });
});

test("the inbox says which invitations still wait", () => {
  const told = withItems(begun, [{ type: "inbox", invitations: ["j"], unread: { a: 2 } }], { first: false });
  expect(told).toMatchObject({ invitations: [{ id: "j" }], unread: { a: 2 } });
});

test("a new beginning replaces everything, also with an earlier version", () => {
  const restored = withItems(begun, [table("a", 2)], { first: true });
  expect(restored).toMatchObject({ tables: [{ id: "a", version: 2 }], invitations: [], revision: 2 });
});
