import { expect, test } from "vitest";
import { readPath } from "./pages";

test.each(["", ".", ").", "!", ",thanks", "/", "/more", "%22", "%E2%80%A6", "%"])(
  "a link that ends in '%s' leads where the clean one does",
  (end) => {
    expect(readPath(`/join/K7-PQ2${end}`)).toEqual({
      page: "join",
      argument: "K7-PQ2",
      path: "/join/K7-PQ2",
    });
  },
);

test("a page needs no argument, and what is no page is not taken for one", () => {
  expect(readPath("/")).toEqual({ page: "", argument: "", path: "/" });
  expect(readPath("/settings/")?.path).toBe("/settings");
  expect(["/docs", "/api/v1/games", "/constructor"].map(readPath)).toEqual([null, null, null]);
});
