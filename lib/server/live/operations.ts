import { checkChanges } from "./changes";

export const liveOperations = { "change.check": checkChanges };
