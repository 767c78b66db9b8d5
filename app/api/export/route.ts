import { exportLab } from "@/lib/server/export/archive";
import { downloadResponse } from "@/lib/web/file-response";
import { signedInRoute } from "@/lib/web/route";

export const GET = signedInRoute(async (caller) =>
  downloadResponse(await exportLab(caller, {}), "application/zip"),
);
