// V8 assumes that it has the machine to itself. A lab often gives Paperclub a small one.
import v8 from "node:v8";

export const MEMORY_FLAGS = [
  // By default the heap may quadruple between collections.
  "--heap-growing-percent=20",
  // Optimising the embedded database takes 45 MB that is never given back, and requests are no faster for it.
  "--no-wasm-dynamic-tiering",
  "--no-wasm-tier-up",
];

export const saveMemory = () => v8.setFlagsFromString(MEMORY_FLAGS.join(" "));
