import { getPerson, getProfile, listNames, listPeople } from "./directory";
import { createPerson, reinstatePerson, removePerson, updatePerson, updateProfile } from "./membership";
import { mergePeople } from "./merge";

export const peopleOperations = {
  "person.create": createPerson,
  "person.get": getPerson,
  "person.list": listPeople,
  "person.merge": mergePeople,
  "person.names": listNames,
  "person.reinstate": reinstatePerson,
  "person.remove": removePerson,
  "person.update": updatePerson,
  "profile.get": getProfile,
  "profile.update": updateProfile,
};
