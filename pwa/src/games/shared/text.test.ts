import { expect, test } from "vitest";
import { marksOf, shortened, signed } from "./text";

test.each([
  ["Ala,Bo", "A,B"],
  ["Max,Maja,Bo", "Mx,Mj,B"],
  ["Anna 1,Anna 2", "A1,A2"],
  ["Al,Ala", "A1,Aa"],
  ["👨‍👩‍👧 Nowak,\u2068עדי\u2069", "👨‍👩‍👧,ע"],
])("the pieces of %s are marked %s", (names, marks) => {
  expect(marksOf(names.split(","))).toEqual(marks.split(","));
});

test("a long name is cut between letters, never inside one", () => {
  expect(shortened("Małgorzata")).toBe("Małgorzata");
  expect(shortened("🇵🇱".repeat(14))).toBe(`${"🇵🇱".repeat(12)}…`);
});

test("numbers have a true minus sign, and zero has no sign", () => {
  expect([-3, 0, 5].map((number) => signed(number, "+"))).toEqual(["−3", "0", "+5"]);
});
