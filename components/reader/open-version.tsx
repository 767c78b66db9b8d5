"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState, type ComponentProps } from "react";
import { paths, withQuery } from "@/lib/core/paths";
import { Reader } from "./reader";
import { Unreadable } from "./unreadable";
import { currentOf } from "./versions";

type OpenVersionProps = Omit<ComponentProps<typeof Reader>, "shown"> & {
  /** The version that the address names. */
  namedId?: string;
};

const isTyping = () => document.activeElement instanceof HTMLTextAreaElement;

/** Shows the current version as it changes. Someone who is typing just then stays on the one that they have open. */
export function OpenVersion({ namedId, at, ...props }: OpenVersionProps) {
  const router = useRouter();
  const { paperId, noteId, versions } = props.paper;
  const versionOf = (id?: string) => versions.find((version) => version.id === id);
  const named = versionOf(namedId);
  const wanted = named ?? currentOf(versions);
  const [openId, setOpenId] = useState(wanted?.id);
  const [keptId, setKeptId] = useState<string>();

  if (wanted?.id !== openId) {
    setOpenId(wanted?.id);
    setKeptId(!named && versionOf(openId) && isTyping() ? openId : undefined);
  }
  useEffect(() => {
    if (keptId)
      router.replace(withQuery(paths.read(paperId), { note: noteId, version: keptId }), { scroll: false });
  }, [keptId, noteId, paperId, router]);

  const shown = versionOf(keptId) ?? wanted;
  // A place means nothing in another version than the one it names.
  return shown?.state === "ready" ? (
    <Reader key={shown.id} {...props} shown={shown} at={named && at} />
  ) : (
    <Unreadable {...props} shown={shown} />
  );
}
