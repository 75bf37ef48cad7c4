import { expect, test } from "vitest";
import { plain } from "./plain";

test.each([
  ["Zoë", "zoe"],
  ["Łódź", "lodz"],
  ["Tromsø", "tromso"],
  ["İstanbul", "istanbul"],
  [" Gießen ", "giessen"],
  ["Côte d’Ivoire", "cote d'ivoire"],
])("%s is found as %s", (name, typed) => expect(plain(name)).toBe(typed));
