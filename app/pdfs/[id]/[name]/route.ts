import { locatePdf } from "@/lib/server/reader/versions";
import { fileResponse } from "@/lib/web/file-response";
import { signedInRoute } from "@/lib/web/route";

export const GET = signedInRoute<{ id: string }>(async (caller, request, { id }) =>
  fileResponse(request, await locatePdf(caller, { id })),
);
