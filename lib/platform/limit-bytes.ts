import { AppError } from "@/lib/core/errors";

/** Passes chunks on until there are too many bytes. A size that is announced in advance is refused before any is read. */
export async function* limitBytes(chunks: AsyncIterable<Uint8Array>, limit: number, announced = 0) {
  const refusal = () =>
    new AppError("too_large", "errors.bodyTooLarge", { values: { megabytes: limit / 1e6 } });
  if (announced > limit) throw refusal();
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > limit) throw refusal();
    yield chunk;
  }
}
