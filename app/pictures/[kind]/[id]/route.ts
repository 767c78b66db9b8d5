import { locatePicture } from "@/lib/server/reader/pictures";
import { fileResponse } from "@/lib/web/file-response";
import { signedInRoute } from "@/lib/web/route";

export const GET = signedInRoute<{ kind: string; id: string }>(async (caller, request, picture) =>
  fileResponse(request, await locatePicture(caller, picture as Parameters<typeof locatePicture>[1])),
);
