// A browser that has signed in as someone is given a proof of that. It lets nobody in: it only has the
// browser's attempts counted apart from strangers', who therefore cannot lock it out.
import { createHmac } from "node:crypto";
import { hashSecret, newSecret } from "@/lib/platform/ids";
import type { ReadRuntime } from "@/lib/platform/runtime";

const sign = ({ secret }: ReadRuntime, personId: string, browserId: string) =>
  `${browserId}.${createHmac("sha256", secret).update(`browser:${personId}:${browserId}`).digest("base64url")}`;

export const newBrowserProof = (runtime: ReadRuntime, personId: string) =>
  sign(runtime, personId, newSecret());

/** Of a browser's proofs, the one that is for this person. */
export const proofFor = (runtime: ReadRuntime, personId: string, proofs: string[]) =>
  proofs.find(
    (proof) => hashSecret(proof) === hashSecret(sign(runtime, personId, proof.split(".")[0] ?? "")),
  );
