import { cache } from "react";
import { livePage } from "@/app/live-page";
import { PdfDrop } from "@/components/reader/pdf-drop";
import { Reader } from "@/components/reader/reader";
import "@/components/reader/reader.css";
import { Unreadable } from "@/components/reader/unreadable";
import { ClientMessages } from "@/components/ui/client-messages";
import { LIMITS } from "@/lib/core/limits";
import { canWrite } from "@/lib/core/policy";
import { readRect } from "@/lib/core/reader/geometry";
import { getReader } from "@/lib/server/reader/read";
import { load, readQuery, signedIn, type RouteProps } from "@/lib/web/page";

const loadReader = cache((paperId: string, noteId?: string) => load(getReader, { paperId, noteId }));

const paperOf = async ({ params, searchParams }: RouteProps<"id">) => loadReader((await params).id, (await readQuery(searchParams)).note);

export const generateMetadata = async (props: RouteProps<"id">) => ({ title: (await paperOf(props)).title });

async function ReadPage(props: RouteProps<"id">) {
  const { actor } = await signedIn();
  const paper = await paperOf(props);
  const { version, at, find } = await readQuery(props.searchParams);
  const named = paper.versions.find(({ id }) => id === version);
  const shown = named ?? paper.versions[0];
  const shared = { paper, canWrite: canWrite(actor) };

  return (
    <ClientMessages of={["reader", "discussion"]}>
      <PdfDrop paperId={paper.paperId} isOff={!canWrite(actor)}>
        {shown?.state === "ready" ? (
          // A place means nothing in another version than the one it names.
          <Reader key={shown.id} {...shared} shown={shown} at={named && readRect(at)} find={find?.slice(0, LIMITS.title)} />
        ) : (
          <Unreadable {...shared} shown={shown} />
        )}
      </PdfDrop>
    </ClientMessages>
  );
}

export default livePage(ReadPage);
