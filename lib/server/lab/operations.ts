import { listAudit } from "../audit/entries";
import { getLab, updateLab } from "./profile";
import { setUpLab } from "./set-up";

export const labOperations = {
  "audit.list": listAudit,
  "lab.get": getLab,
  "lab.setUp": setUpLab,
  "lab.update": updateLab,
};
