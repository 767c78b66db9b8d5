import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { showMath } from "@/lib/core/plain-math";
import type { NoteView } from "@/lib/server/notes/view";
import type { Actor } from "@/lib/platform/operation";
import { NoteBody } from "./note-body";
import { NoteMeta } from "./note-meta";

/** One talk on its session's page. Its children are further controls. */
export function TalkArticle({
  talk,
  actor,
  children,
}: {
  talk: NoteView;
  actor: Actor;
  children?: ReactNode;
}) {
  const t = useTranslations();
  const isOpenSlot = !talk.presenters.length && !talk.summary;
  return (
    <article id={talk.id} className="mt-3 border-t pt-6 sm:mt-6 sm:pt-8 [article+&]:mt-14">
      <h2
        lang={talk.language ?? undefined}
        className="text-xl leading-snug font-semibold tracking-tight sm:text-[1.375rem]"
      >
        <Link href={talk.url} className={talk.title ? "hover:text-accent" : "text-faint"}>
          {showMath(talk.title) ?? t(isOpenSlot ? "schedule.openSlots" : "common.untitled", { count: 1 })}
        </Link>
      </h2>
      <NoteMeta note={talk} actor={actor}>
        {children}
      </NoteMeta>
      <NoteBody note={talk} actor={actor} level={3} />
    </article>
  );
}
