// V8 assumes that it has the machine to itself. A lab often gives Paperclub a small one.
import v8 from "node:v8";

export function saveMemory() {
  // By default the heap may quadruple between collections.
  v8.setFlagsFromString("--heap-growing-percent=20");
  // Optimising the embedded database takes 45 MB that is never given back, and requests are no faster for it.
  v8.setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
}
