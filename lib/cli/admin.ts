import { text } from "node:stream/consumers";
import { newCommand, withRuntime, type DataOptions } from "./command";

export const admin = newCommand(
  "admin",
  "Create an organiser, or reset one's password, which ends their logins, tokens and feeds.",
)
  .requiredOption("--email <email>", "the address they sign in with")
  .requiredOption("--name <name>", "their name")
  .requiredOption("--password-stdin", "read the password from standard input")
  .action(async ({ email, name, ...options }: DataOptions & { email: string; name: string }) => {
    const password = (await text(process.stdin)).replace(/\r?\n$/, "");
    const { appointOrganiser } = await import("@/lib/server/lab/set-up");
    await withRuntime(options, (runtime) => appointOrganiser(runtime, { email, name, password }));
    console.log(`${email} is an organiser and can sign in.`);
  });
