import { z } from "zod";
import { daysBetween } from "@/lib/core/dates";
import * as field from "@/lib/core/fields";
import type { Span } from "@/lib/core/schedule/days";
import { splitPlace, type Venue } from "@/lib/core/schedule/place";

const LONGEST_SPAN_DAYS = 3660;

export const minutes = z.int().min(5).max(1440);
export const slots = z.int().min(1).max(20);

/** `place` gives the room and the call link as one text. */
export const venue = z
  .object({
    room: field.clearable(field.line(2000)),
    callUrl: field.clearable(z.string().trim().pipe(field.webAddress)),
    place: field.clearable(field.line(2000)),
  })
  .partial().shape;

/** The input with its `place` split. A `room` or `callUrl` that is given as well wins. */
export function withPlaceSplit<Input extends Partial<Venue> & { place?: string | null }>({
  place,
  ...input
}: Input) {
  return { ...(place === undefined ? {} : splitPlace(place)), ...input };
}

export const sessionRange = z.object({
  from: field.date.optional(),
  to: field.date.optional(),
  seriesId: field.id.optional(),
  ...field.paging,
});

/** An input with `from` and `to`, in that order and at most ten years apart. */
export const spanWith = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({ ...shape, from: field.date, to: field.date }).superRefine((input, context) => {
    const { from, to } = input as Span;
    if (to < from) context.addIssue({ code: "custom", path: ["to"], message: "schedule.endsBeforeStart" });
    if (daysBetween(from, to) > LONGEST_SPAN_DAYS)
      context.addIssue({ code: "custom", path: ["to"], message: "schedule.spanTooLong" });
  });
