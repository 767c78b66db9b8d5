import { createContext } from "react";

export interface DiscussionPlace {
  noteId: string;
  canWrite: boolean;
  /** The attached PDF that pointers such as "p. 4" open. */
  pdfUrl?: string;
  /** The note's language, which its remarks are taken to share. */
  language?: string | null;
}

export const Place = createContext<DiscussionPlace>({ noteId: "", canWrite: false });
