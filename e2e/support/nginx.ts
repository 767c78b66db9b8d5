import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { certify } from "./certificate";
import { ROOT } from "./product";
import { need } from "./programs";

/** Runs nginx with the configuration from the docs, changed only in its ports and its certificate. */
export async function startNginx(folder, port, upstreamPorts) {
  const nginx = need("nginx");
  await certify(folder);

  const site = fs
    .readFileSync(path.join(ROOT, "docs", "hosting", "nginx.conf"), "utf8")
    .replace("server 127.0.0.1:3000;", upstreamPorts.map((each) => `server 127.0.0.1:${each};`).join(""))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/paperclub", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  fs.writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
     http { ${scratch.join("")} add_header x-upstream $upstream_addr always;\n${site} }`,
  );

  const child = spawn(nginx, ["-p", folder, "-c", "nginx.conf"], { stdio: "ignore" });
  const exited = once(child, "close");
  await expect.poll(() => fs.existsSync(path.join(folder, "nginx.pid")), "nginx starts").toBe(true);
  return { stop: () => (child.kill(), exited) };
}
