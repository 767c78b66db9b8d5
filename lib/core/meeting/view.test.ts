import { expect, test } from "vitest";
import { neighboursOf, viewOf } from "./view";

const ONE_OF_TWO = { x: 0.09, width: 0.422 };
const phrase = { sheetId: "paper", page: 1, rects: [{ page: 1, x: 0.55, y: 0.5, width: 0.1, height: 0.01 }] };

test("a short passage is shown with the whole of its lines", () => {
  expect(viewOf(phrase, ONE_OF_TWO)).toMatchObject({ x: expect.closeTo(0.49), width: expect.closeTo(0.42) });
  expect(viewOf(phrase, { x: 0.1, width: 0.8 })).toMatchObject({ x: 0.1, width: expect.closeTo(0.8) });
});

test("a caption is shown with the figure above it", () => {
  expect(viewOf({ ...phrase, label: "figure 1" }, ONE_OF_TWO).y).toBeLessThan(0.3);
});

test("the other column is hidden up to the middle of the gutter, but no marked word is", () => {
  const hiddenFor = (rect, column = ONE_OF_TWO) => {
    const passage = { ...phrase, rects: [{ ...phrase.rects[0], ...rect }] };
    return neighboursOf(viewOf(passage, column), passage);
  };
  expect(hiddenFor({})).toEqual({ left: expect.closeTo(0.5), right: 0 });
  expect(hiddenFor({ x: 0.2 })).toEqual({ left: 0, right: expect.closeTo(0.5) });
  expect(hiddenFor({ x: 0.47 }).left).toBe(0.47);
  expect(hiddenFor({ x: 0.2, width: 0.6 })).toEqual({ left: 0, right: 0 });
  expect(hiddenFor({}, { x: 0.1, width: 0.8 })).toEqual({ left: 0, right: 0 });
});
