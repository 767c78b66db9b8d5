import { createContext } from "react";

export interface DiscussionPlace {
  noteId: string;
  canWrite: boolean;
  /** What pointers such as "p. 4" open: the paper, or else an attached PDF. */
  pdfUrl?: string;
  /** The note's language, which its remarks are taken to share. */
  language?: string | null;
}

export const Place = createContext<DiscussionPlace>({ noteId: "", canWrite: false });
