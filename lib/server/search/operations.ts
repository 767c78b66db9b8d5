import { listFilters, search } from "./query";
import { listTitles } from "./titles";

export const searchOperations = {
  "note.titles": listTitles,
  "search.filters": listFilters,
  "search.query": search,
};
