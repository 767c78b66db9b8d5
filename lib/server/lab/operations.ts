import { listAudit } from "../audit/entries";
import { getLab, updateLab } from "./profile";
import { setUpLab } from "./set-up";
import { closeWelcome, getWelcome } from "./welcome";

export const labOperations = {
  "audit.list": listAudit,
  "lab.get": getLab,
  "lab.setUp": setUpLab,
  "lab.update": updateLab,
  "welcome.close": closeWelcome,
  "welcome.get": getWelcome,
};
