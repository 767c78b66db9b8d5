// Who may do what. Operations enforce these, and pages ask them which controls to show.

export const ROLES = ["guest", "member", "organiser"] as const;
export type Role = (typeof ROLES)[number];

interface Someone {
  id: string;
  role: Role;
}

export const hasRole = (person: Pick<Someone, "role">, needed: Role) =>
  ROLES.indexOf(person.role) >= ROLES.indexOf(needed);

export const canWrite = (person: Pick<Someone, "role">) => hasRole(person, "member");
export const canOrganise = (person: Pick<Someone, "role">) => hasRole(person, "organiser");

export interface Authorship {
  authorId: string | null;
  anonymous?: boolean;
}

/** An anonymous remark loses its author when their login is merged away. Any other without one was imported. */
const isImported = ({ authorId, anonymous }: Authorship) => authorId === null && !anonymous;

/** A remark is its author's words. Any member may tidy an imported one. */
export const canEditRemark = (person: Someone, remark: Authorship) =>
  canWrite(person) && (remark.authorId === person.id || isImported(remark));

export const canDeleteRemark = (person: Someone, remark: Authorship) =>
  canEditRemark(person, remark) || canOrganise(person);
