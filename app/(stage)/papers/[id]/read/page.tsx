import { cache } from "react";
import { livePage } from "@/app/live-page";
import { OpenVersion } from "@/components/reader/open-version";
import { PdfDrop } from "@/components/reader/pdf-drop";
import "@/components/reader/reader.css";
import { ClientMessages } from "@/components/ui/client-messages";
import { LIMITS } from "@/lib/core/limits";
import { canWrite } from "@/lib/core/policy";
import { readRect } from "@/lib/core/reader/geometry";
import { getReader } from "@/lib/server/reader/read";
import { load, readQuery, signedIn, type RouteProps } from "@/lib/web/page";

const loadReader = cache((paperId: string, noteId?: string, fileId?: string) =>
  load(getReader, { paperId, noteId, fileId }),
);

async function paperOf({ params, searchParams }: RouteProps<"id">) {
  const { note, version } = await readQuery(searchParams);
  return loadReader((await params).id, note, version);
}

export const generateMetadata = async (props: RouteProps<"id">) => ({ title: (await paperOf(props)).title });

async function ReadPage(props: RouteProps<"id">) {
  const { actor } = await signedIn();
  const paper = await paperOf(props);
  const { version, at, find } = await readQuery(props.searchParams);

  return (
    <ClientMessages of={["reader", "discussion"]}>
      <PdfDrop paperId={paper.paperId} isOff={!canWrite(actor)}>
        <OpenVersion
          paper={paper}
          canWrite={canWrite(actor)}
          namedId={version}
          at={readRect(at)}
          find={find?.slice(0, LIMITS.title)}
        />
      </PdfDrop>
    </ClientMessages>
  );
}

export default livePage(ReadPage);
