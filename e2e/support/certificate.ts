import fs from "node:fs";
import path from "node:path";
import { need, run } from "./programs";

/** Makes a self-signed certificate for 127.0.0.1, in privkey.pem and fullchain.pem. */
export async function certify(folder) {
  const request =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  await run(need("openssl"), request.split(" "), { cwd: folder });
  const file = path.join(folder, "fullchain.pem");
  return { file, cert: fs.readFileSync(file), key: fs.readFileSync(path.join(folder, "privkey.pem")) };
}
