import type { Lab } from "./types";

/**
 * The lab's row from `to_json("Lab")`. Prepared statements ask for it so, because one that returned the columns
 * themselves would fail once a restore or a migration had made their types anew.
 */
export type LabJson = Omit<Lab, "createdAt"> & { createdAt: string };

export const labFrom = (json: LabJson): Lab => ({ ...json, createdAt: new Date(json.createdAt) });
