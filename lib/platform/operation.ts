// Each thing a person can do is one operation. Pages, the JSON API and the command line all call these.
import type { z } from "zod";
import { AppError } from "@/lib/core/errors";
import type { Language } from "@/lib/core/languages";
import { parseInput } from "@/lib/core/parse-input";
import { hasRole, type Role } from "@/lib/core/policy";
import type { Subject } from "@/lib/core/subjects";
import type { Lab } from "./db/types";
import type { Runtime } from "./runtime";
import { readScope, write, type ReadScope, type Scope } from "./scope";

export interface Actor {
  id: string;
  name: string;
  role: Role;
  language: Language;
  timeZone: string;
  /** Null when they come with an API token or from the command line. */
  loginId: string | null;
  byToken: boolean;
  /** They come with a token that may only call queries. */
  isReadOnly?: boolean;
}

export interface Caller {
  runtime: Runtime;
  lab: Lab;
  actor: Actor;
}

export interface ReadContext extends ReadScope {
  actor: Actor;
}

export interface Context extends Scope {
  actor: Actor;
}

interface Contract<Schema extends z.ZodType> {
  /** One sentence for the API's reference. */
  summary: string;
  role: Role;
  input: Schema;
  onlyReads?: true;
}

export const mayCall = (actor: Actor, { role, onlyReads }: Contract<z.ZodType>) =>
  hasRole(actor, role) && (onlyReads || !actor.isReadOnly);

export interface Operation<Schema extends z.ZodType = z.ZodType, Result = unknown> extends Contract<Schema> {
  (caller: Caller, input: z.input<Schema>): Promise<Result>;
}

export type ResultOf<Callable extends (...parameters: never[]) => unknown> = Awaited<ReturnType<Callable>>;

interface Definition<Schema extends z.ZodType, Given, Result> extends Contract<Schema> {
  run(context: Given, input: z.output<Schema>): Promise<Result>;
}

/** An operation that manages its own writes: it makes several, or uses the network between them. */
export function task<Schema extends z.ZodType, Result>({
  run,
  ...contract
}: Definition<Schema, Context, Result>): Operation<Schema, Result> {
  const call = async ({ runtime, lab, actor }: Caller, input: unknown) => {
    if (!mayCall(actor, contract))
      throw new AppError("forbidden", actor.isReadOnly ? "access.readOnlyToken" : undefined);
    return run({ ...readScope(runtime, lab), actor }, parseInput(contract.input, input));
  };
  return Object.assign(call, contract);
}

/** What a query's result depends on, besides the lab's settings and people's names. */
export type Shows<Result> = Subject[] | ((result: Result, actor: Actor) => Subject[]);

export interface Query<Schema extends z.ZodType = z.ZodType, Result = unknown> extends Operation<
  Schema,
  Result
> {
  shows(result: Result, actor: Actor): Subject[];
  /** Whether a tab may have it run again after each write. For cheap ones only. */
  canBeFollowed?: boolean;
}

/** An operation that reads. Its context has no means to write. */
export function query<Schema extends z.ZodType, Result>({
  shows,
  ...definition
}: Contract<Schema> & {
  run: (context: ReadContext, input: z.output<Schema>) => Promise<Result>;
  shows: Shows<NoInfer<Result>>;
  canBeFollowed?: boolean;
}): Query<Schema, Result> {
  return Object.assign(task({ ...definition, onlyReads: true }), {
    shows: Array.isArray(shows) ? () => shows : shows,
  });
}

/** An operation that writes, in one transaction. Slow work goes in `prepare`, before the lock is taken. */
export function command<Schema extends z.ZodType, Result, Prepared = undefined>({
  prepare,
  run,
  ...contract
}: Contract<Schema> & {
  prepare?(context: Context, input: z.output<Schema>): Promise<Prepared>;
  run(context: Context, input: z.output<Schema>, prepared: Prepared): Promise<Result>;
}): Operation<Schema, Result> {
  return task({
    ...contract,
    async run(context, input) {
      const prepared = (await prepare?.(context, input)) as Prepared;
      return write(context.runtime, (scope) => run({ ...scope, actor: context.actor }, input, prepared));
    },
  });
}

export interface OpenOperation<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  (runtime: Runtime, input: z.input<Schema>): Promise<Result>;
  summary: string;
  role: "anyone";
  input: Schema;
}

/** An operation for someone who cannot sign in yet. It must check a secret of its own. */
export function openOperation<Schema extends z.ZodType, Result>({
  run,
  ...contract
}: Omit<Contract<Schema>, "role"> & {
  run(runtime: Runtime, input: z.output<Schema>): Promise<Result>;
}): OpenOperation<Schema, Result> {
  const call = async (runtime: Runtime, input: unknown) => run(runtime, parseInput(contract.input, input));
  return Object.assign(call, contract, { role: "anyone" as const });
}
