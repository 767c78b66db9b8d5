import { locatePortrait } from "@/lib/server/people/portraits";
import { fileResponse } from "@/lib/web/file-response";
import { signedInRoute } from "@/lib/web/route";

export const GET = signedInRoute<{ id: string }>(async (caller, request, { id }) =>
  fileResponse(request, await locatePortrait(caller, { id })),
);
