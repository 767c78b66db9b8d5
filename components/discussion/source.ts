import { use, useState } from "react";
import { call, type ResultOfCall } from "@/components/ui/call";
import { toast } from "@/components/ui/toast";
import { Place } from "./context";

/** The Markdown of something that is being edited: undefined until `open` has fetched it, and after `close`. */
export function useSource(pick: (note: ResultOfCall<"discussion.get">) => string | null | undefined) {
  const { noteId } = use(Place);
  const [source, setSource] = useState<string>();

  async function open() {
    const { result, failure } = await call("discussion.get", { noteId });
    if (failure) toast({ failure });
    else setSource(pick(result) ?? "");
  }

  return { source, open, close: () => setSource(undefined) };
}
