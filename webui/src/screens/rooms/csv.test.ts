import { expect, test } from "vitest";
import { standingsCsv } from "./csv";

const standingOf = (name) => ({ place: 1, member: { id: "1", name }, games: 3, wins: 2, points: 700 / 3 });

test("standings are UTF-8 with a byte order mark, a line to a player", () => {
  expect(standingsCsv(["Place", "Name"], [standingOf("Zoë")])).toBe('\ufeff"Place","Name"\r\n1,"Zoë",233.33,3,2\r\n');
});

test.each([
  ['Al "Ace", Jr', '"Al ""Ace"", Jr"'],
  ["=1+1", `"'=1+1"`],
  ["+A1", `"'+A1"`],
  ["-Bo-", `"'-Bo-"`],
  ["@SUM(A1)", `"'@SUM(A1)"`],
  ["007", `"'007"`],
  ["1/2", `"'1/2"`],
  ["1e3", `"'1e3"`],
  ["True", `"'True"`],
  ["7B Ada", '"7B Ada"'],
])("the name %s stays text", (name, cell) => {
  expect(standingsCsv([], [standingOf(name)]).split("\r\n")[1]).toBe(`1,${cell},233.33,3,2`);
});
