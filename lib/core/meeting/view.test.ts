import { expect, test } from "vitest";
import { viewOf } from "./view";

const ONE_OF_TWO = { x: 0.09, width: 0.422 };
const phrase = { sheetId: "paper", page: 1, rects: [{ page: 1, x: 0.55, y: 0.5, width: 0.1, height: 0.01 }] };

test("a short passage is shown with the whole of its lines", () => {
  expect(viewOf(phrase, ONE_OF_TWO)).toMatchObject({ x: expect.closeTo(0.49), width: expect.closeTo(0.42) });
  expect(viewOf(phrase, { x: 0.1, width: 0.8 })).toMatchObject({ x: 0.1, width: expect.closeTo(0.8) });
});

test("a caption is shown with the figure above it", () => {
  expect(viewOf({ ...phrase, label: "figure 1" }, ONE_OF_TWO).y).toBeLessThan(0.3);
});
