import { answerAssistant } from "@/lib/web/mcp";
import { signedInRoute } from "@/lib/web/route";

export const POST = signedInRoute(answerAssistant);
