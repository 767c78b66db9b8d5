import { expect, test } from "vitest";
import { initialsOf } from "./initials";

test.each([
  ["Ada Okafor", "AO"],
  ["jean-luc de la Tour", "JT"],
  ["Bo (visiting)", "B"],
  ["émile", "É"],
  ["王雨桐", "王"],
  ["佐藤 陽菜", "佐"],
  ["Wang 雨桐", "W"],
  ["김도윤", "김"],
  ["𠮷田", "𠮷"],
  ["👩‍🔬", "👩‍🔬"],
])("%s has the initials %s", (name, initials) => expect(initialsOf(name)).toBe(initials));
