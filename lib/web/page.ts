// How pages reach operations.
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { cache } from "react";
import type { z } from "zod";
import { isAppError } from "@/lib/core/errors";
import { withQuery } from "@/lib/core/paths";
import { hasRole, type Role } from "@/lib/core/policy";
import type { MessageKey } from "@/lib/core/translate";
import type { Query } from "@/lib/platform/operation";
import { currentVisit } from "./visit";

export const pageVisit = cache(async () => currentVisit(await headers()));

export const currentCaller = async () => (await pageVisit()).reader();

/** The signed-in caller. Anyone else is sent to sign in, and a page beyond their role does not exist. */
export async function signedIn(role: Role = "guest") {
  const caller = await currentCaller();
  if (caller) return hasRole(caller.actor, role) ? caller : notFound();
  const path = (await pageVisit()).url.replace(/[?&]_rsc=[^&]*/, "");
  redirect(withQuery("/login", { callbackUrl: path === "/" ? null : path }));
}

/** Runs a query for a page. An address that names nothing, or nothing valid, is a 404. */
export async function load<Schema extends z.ZodType, Result>(
  query: Query<Schema, Result>,
  input: z.input<Schema>,
) {
  const caller = await signedIn();
  const { shown } = await pageVisit();
  try {
    const result = await query(caller, input);
    for (const subject of query.shows(result, caller.actor)) shown.subjects.add(subject);
    return result;
  } catch (error) {
    shown.hasFailed = true;
    if (isAppError(error) && ["not_found", "invalid", "forbidden", "too_large"].includes(error.code))
      notFound();
    throw error;
  }
}

export interface RouteProps<Parameter extends string = never> {
  params: Promise<Record<Parameter, string>>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A page's query parameters, each once, without the empty ones that a filter form sends. */
export async function readQuery(searchParams: RouteProps["searchParams"]) {
  const entries = Object.entries(await searchParams).map(([name, value]) => [
    name,
    [value].flat()[0] || undefined,
  ]);
  return Object.fromEntries(entries) as Record<string, string | undefined>;
}

/** `generateMetadata` for a page with a fixed title. */
export const titled = (key: MessageKey) => async () => ({ title: (await getTranslations())(key) });
