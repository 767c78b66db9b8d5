// Runs the built product the way its users do: through its command.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export const ROOT = path.join(import.meta.dirname, "..", "..");
const BIN = path.join(ROOT, "dist", "paperclub.js");

export const temporaryFolder = () => fs.mkdtempSync(path.join(os.tmpdir(), "paperclub-e2e-"));

function launch(args, { env = {}, input = "", bin = BIN, wrapper = [], user = {} } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PAPERCLUB_|DATABASE_URL|FORCE_COLOR|\w+_PROXY$)/i.test(name),
  );
  const [program, ...parameters] = [...wrapper, process.execPath, bin, ...args];
  const child = spawn(program, parameters, {
    ...user,
    env: { ...Object.fromEntries(inherited), PAPERCLUB_LOOKUPS: "off", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.end(input);
  return { child, output, exited: once(child, "close").then(([code]) => code) };
}

/** Runs a command to its end. */
export async function paperclub(args, options = {}) {
  const { output, exited } = launch(args, options);
  const code = await exited;
  return { code, ...output };
}

/** Starts `start` or `demo`, on a free port unless the arguments name one, and waits until it is ready. */
export async function serve([command, ...args], options = {}) {
  const { child, output, exited } = launch([command, "--port", "0", ...args], options);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = /running at (\S+)\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    void exited.then(() => reject(new Error(`The server stopped: ${output.stderr}`)));
  });
  const stop = (signal = "SIGTERM") => (child.kill(signal), exited);
  return { url, output, pid: child.pid, stop };
}

/** Calls the JSON API, and throws on a refusal. */
export const apiClient =
  (url, token, credentials = { authorization: `Bearer ${token}` }) =>
  async (operation, input = {}) => {
    const headers = { ...credentials, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1/${operation}`, {
      method: "POST",
      headers,
      body: JSON.stringify(input),
    });
    const body = await response.json();
    if (response.ok) return body;
    throw Object.assign(new Error(`${operation}: ${JSON.stringify(body)}`), {
      status: response.status,
      ...body,
    });
  };

export const PASSWORD = "correct horse battery";
export const ORGANISER = { name: "Olivia Park", email: "olivia@example.org" };

/** Sets up a lab in a data folder, and returns its organiser's API token. */
export async function createLab(data, env = {}) {
  const { email, name } = ORGANISER;
  const admin = await paperclub(
    ["admin", "--data", data, "--email", email, "--name", name, "--password-stdin"],
    { env, input: PASSWORD },
  );
  if (admin.code) throw new Error(admin.stderr);
  return (await paperclub(["token", "--data", data, "--email", email], { env })).stdout.trim();
}
