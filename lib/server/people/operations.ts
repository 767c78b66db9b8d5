import { getPerson, getProfile, listNames, listPeople, listRoster } from "./directory";
import { createPerson, reinstatePerson, removePerson, updatePerson, updateProfile } from "./membership";
import { listPortraits, removePortrait } from "./portraits";

export const peopleOperations = {
  "person.create": createPerson,
  "person.get": getPerson,
  "person.list": listPeople,
  "person.names": listNames,
  "person.reinstate": reinstatePerson,
  "person.remove": removePerson,
  "person.roster": listRoster,
  "person.update": updatePerson,
  "portrait.list": listPortraits,
  "portrait.remove": removePortrait,
  "profile.get": getProfile,
  "profile.update": updateProfile,
};
