import { attachFile } from "@/lib/server/files/attachments";
import { uploadPdf } from "@/lib/server/reader/versions";
import { bodyOf, json, signedInRoute } from "@/lib/web/route";

export const POST = signedInRoute(async (caller, request) => {
  const { noteId = "", paperId, name = "" } = Object.fromEntries(request.nextUrl.searchParams);
  const content = bodyOf(request, caller.runtime.settings.PAPERCLUB_UPLOAD_MB * 1e6);
  return json(
    await (paperId
      ? uploadPdf(caller, { paperId, name, content })
      : attachFile(caller, { noteId, name, content })),
  );
});
