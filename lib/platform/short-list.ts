import type { z } from "zod";
import * as field from "@/lib/core/fields";
import { query, type Operation, type ReadContext, type Shows } from "./operation";
import { offsetOf } from "./paging";

const paging = { ...field.paging, limit: field.paging.limit.unwrap().optional() };
type Paging = z.ZodObject<typeof paging>;

interface Definition<Input extends z.ZodObject, Result> extends Pick<Operation, "summary" | "role"> {
  input: Input;
  run: (context: ReadContext, input: z.output<Input>) => Promise<Result>;
  shows: Shows<NoInfer<Result>>;
}

/** A list that is cheap to read whole. It pages as every list does, but with no `limit` it gives everything. */
export function shortList<Input extends z.ZodObject, Result extends { items: unknown[] }>({
  input,
  run,
  ...contract
}: Definition<Input, Result>) {
  type Paged = z.ZodType<
    z.output<Input> & z.output<Paging>,
    z.input<z.ZodObject<Input["shape"] & typeof paging>>
  >;
  return query<Paged, Result & { nextCursor: string | null }>({
    ...contract,
    input: input.extend(paging) as z.ZodType as Paged,
    async run(context, given) {
      const start = offsetOf(given.cursor);
      const end = start + (given.limit ?? Infinity);
      const whole = await run(context, given);
      const nextCursor = end < whole.items.length ? String(end) : null;
      return { ...whole, items: whole.items.slice(start, end), nextCursor };
    },
  });
}
