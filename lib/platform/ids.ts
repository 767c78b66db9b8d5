import { createHash, randomBytes } from "node:crypto";

/** For a row whose id is needed before it is written. The same shape as the schema's default. */
export const newId = () => randomBytes(9).toString("base64url");

/** Shown once. Only its hash is stored. */
export const newSecret = () => randomBytes(24).toString("base64url");

/** Secrets are long and random, so a fast hash is enough. */
export const hashSecret = (secret: string) => createHash("sha256").update(secret).digest("hex");
