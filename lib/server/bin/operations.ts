import { emptyBin, eraseFromBin } from "./erase";
import { listBin } from "./list";

export const binOperations = {
  "bin.empty": emptyBin,
  "bin.erase": eraseFromBin,
  "bin.list": listBin,
};
