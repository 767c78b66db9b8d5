import { downloadBackup } from "@/lib/server/backup/operations";
import { downloadResponse } from "@/lib/web/file-response";
import { signedInRoute } from "@/lib/web/route";

export const GET = signedInRoute<{ name: string }>(async (caller, _request, { name }) =>
  downloadResponse(await downloadBackup(caller, { name }), "application/octet-stream"),
);
