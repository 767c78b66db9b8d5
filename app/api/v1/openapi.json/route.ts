import { labAddress } from "@/lib/platform/scope";
import { openApiDocument } from "@/lib/web/openapi";
import { json, signedInRoute } from "@/lib/web/route";

export const GET = signedInRoute(async (caller) => json(openApiDocument(caller.runtime, labAddress(caller))));
