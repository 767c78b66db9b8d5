import { useReaderId } from "@/components/live/use-live";

/** Where this reader's draft is stored, once the page knows who is reading. */
export function useDraftKey(name: string) {
  const readerId = useReaderId();
  return readerId && `${readerId}:${name}`;
}
