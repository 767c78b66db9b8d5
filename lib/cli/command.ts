// What the commands share. Each imports its work only when it runs, so that --help is instant.
import path from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";

export interface DataOptions {
  data: string;
}

export function newCommand(name: string, description: string) {
  const data = new Option("--data <dir>", "the data folder").env("PAPERCLUB_DATA");
  return new Command(name)
    .description(description)
    .addOption(data.default(envPaths("paperclub", { suffix: "" }).data));
}

export const withListenOptions = (command: Command) =>
  command
    .option("--port <port>", "the port to listen on", parsePort, 3000)
    .option("--host <host>", "the address to listen on; 0.0.0.0 opens it to your network", "127.0.0.1");

function parsePort(text: string) {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("Give a number up to 65535.");
  return Number(text);
}

/** Opens the installation for the length of some work. */
export async function withRuntime<Result>(
  { data }: DataOptions,
  work: (runtime: Runtime) => Promise<Result>,
  environment: Record<string, string | undefined> = process.env,
) {
  const { openRuntime } = await import("@/lib/server/open-runtime");
  const { readSettings } = await import("@/lib/platform/settings");
  const runtime = await openRuntime(path.resolve(data), readSettings(environment));
  try {
    return await work(runtime);
  } finally {
    await runtime.close();
  }
}

/** The same, for work that needs a lab. */
export async function withLab<Result>(options: DataOptions, work: (scope: Scope) => Promise<Result>) {
  const { readScope } = await import("@/lib/platform/scope");
  return withRuntime(options, async (runtime) => {
    const lab = await runtime.db.lab.findFirst();
    if (!lab)
      throw new Error("There is no lab here yet. Set one up with `paperclub admin` or `paperclub start`.");
    return work(readScope(runtime, lab));
  });
}
