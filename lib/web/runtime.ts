import type { Runtime } from "@/lib/platform/runtime";

// The server opens the runtime, and Next.js's bundles can reach it only through a global.
const shared = globalThis as { paperclubRuntime?: Runtime };

export const provideRuntime = (runtime: Runtime) => void (shared.paperclubRuntime = runtime);

export function currentRuntime() {
  if (!shared.paperclubRuntime) throw new Error("Serve with `paperclub start`, not with `next start`.");
  return shared.paperclubRuntime;
}
