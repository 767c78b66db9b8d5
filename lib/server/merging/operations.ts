import { mergePeople } from "./people";

export const mergingOperations = { "person.merge": mergePeople };
