import { locatePicture } from "@/lib/server/reader/pictures";
import { fileResponse } from "@/lib/web/file-response";
import { signedInRoute } from "@/lib/web/route";

export const GET = signedInRoute<Parameters<typeof locatePicture>[1]>(async (caller, request, picture) =>
  fileResponse(request, await locatePicture(caller, picture)),
);
