import { getTranslations } from "next-intl/server";
import { cache } from "react";
import { showMath } from "@/lib/core/plain-math";
import { getNote } from "@/lib/server/notes/read";
import { load, type RouteProps } from "@/lib/web/page";

const loadNote = cache((id: string) => load(getNote, { id }));

/** The note that the address names, fetched once for a page and its metadata. */
export const noteOf = async ({ params }: RouteProps<"id">) => loadNote((await params).id);

export async function noteMetadata(props: RouteProps<"id">) {
  return { title: showMath((await noteOf(props)).title) ?? (await getTranslations("common"))("untitled") };
}
