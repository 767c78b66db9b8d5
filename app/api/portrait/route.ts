import { LIMITS } from "@/lib/core/limits";
import { setPortrait } from "@/lib/server/people/portraits";
import { bodyOf, json, signedInRoute } from "@/lib/web/route";

export const POST = signedInRoute(async (caller, request) =>
  json(await setPortrait(caller, { content: bodyOf(request, LIMITS.portraitBytes) })),
);
