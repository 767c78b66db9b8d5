import { listRelated } from "./related";

export const relatedOperations = { "note.related": listRelated };
