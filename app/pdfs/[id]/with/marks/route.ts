import { Readable } from "node:stream";
import contentDisposition from "content-disposition";
import { downloadMarked } from "@/lib/server/reader/marked-pdf";
import { signedInRoute } from "@/lib/web/route";

export const GET = signedInRoute<{ id: string }>(async (caller, _request, { id }) => {
  const { name, content } = await downloadMarked(caller, { id });
  return new Response(Readable.toWeb(content) as ReadableStream, {
    headers: {
      "content-type": "application/pdf",
      "content-disposition": contentDisposition(name),
      "cache-control": "no-store",
    },
  });
});
