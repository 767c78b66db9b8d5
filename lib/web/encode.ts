import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import { promisify } from "node:util";
import zlib from "node:zlib";
import Negotiator from "negotiator";

/** Less than this fits in one packet anyway. */
const WORTH_COMPRESSING = 1200;
/** Less than this is compressed sooner than another thread could be woken for it. */
const WORTH_A_THREAD = 64_000;

/** As quick as gzip, and it sees that a page holds its text twice: as HTML, and as React's data. */
const QUICK_BROTLI = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 4 } };

const COMPRESSORS = {
  br: {
    here: (plain: Buffer) => zlib.brotliCompressSync(plain, QUICK_BROTLI),
    inThread: (plain: Buffer) => promisify(zlib.brotliCompress)(plain, QUICK_BROTLI),
  },
  gzip: { here: zlib.gzipSync, inThread: promisify(zlib.gzip) },
};

type Encoding = keyof typeof COMPRESSORS | undefined;

export function encodingFor(request: IncomingMessage) {
  const accepted = new Negotiator(request).encodings();
  return (["br", "gzip"] as const).find((encoding) => accepted.includes(encoding));
}

/** A whole reply, with the headers that say how it is encoded. */
export async function compress(encoding: Encoding, headers: OutgoingHttpHeaders, plain: Buffer) {
  if (!encoding || plain.length < WORTH_COMPRESSING)
    return { headers: { ...headers, "content-length": plain.length }, body: plain };
  const { here, inThread } = COMPRESSORS[encoding];
  const body = plain.length < WORTH_A_THREAD ? here(plain) : await inThread(plain);
  return { headers: { ...headers, "content-encoding": encoding, "content-length": body.length }, body };
}
