import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { NoteContents } from "@/components/notes/contents";
import { NoteBody } from "@/components/notes/note-body";
import { NoteMeta } from "@/components/notes/note-meta";
import { NoteRows } from "@/components/notes/note-rows";
import { MakeTalk } from "@/components/papers/make-talk";
import { CitationTags } from "@/components/papers/paper-line";
import { Gathered } from "@/components/topics/gathered";
import { ReadingList } from "@/components/topics/reading-list";
import { TalkControls } from "@/components/schedule/session-controls";
import { ClientMessages } from "@/components/ui/client-messages";
import { Link } from "@/components/ui/link";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { dateAt } from "@/lib/core/dates";
import { paths } from "@/lib/core/paths";
import { canWrite } from "@/lib/core/policy";
import { listBacklinks } from "@/lib/server/notes/links";
import { getTopic } from "@/lib/server/topics/read";
import { load, readQuery, signedIn, type RouteProps } from "@/lib/web/page";
import { noteMetadata, noteOf } from "./note";

export const generateMetadata = noteMetadata;

async function NotePage(props: RouteProps<"id">) {
  const { actor, lab, runtime } = await signedIn();
  const t = await getTranslations();
  const note = await noteOf(props);
  const backlinks = note.title
    ? (await load(listBacklinks, { title: note.title })).items.filter(({ id }) => id !== note.id)
    : [];
  const { cursor } = await readQuery(props.searchParams);
  const topic = note.kind === "topic" && (await load(getTopic, { id: note.id, cursor }));

  const eyebrow = note.session ? (
    <Link href={paths.session(note.session.id)} className="link">
      <Day date={note.session.date} style="full" />
    </Link>
  ) : (
    t("notes.kind", { kind: note.kind })
  );

  return (
    <Page width="reading">
      <div className="-mb-7">
        <PageHeader
          eyebrow={eyebrow}
          title={note.title ?? t("common.untitled")}
          lang={note.title && note.language}
        />
      </div>
      {note.paper && <CitationTags paper={note.paper} />}
      <NoteMeta note={note} actor={actor} isTagged={note.papers.length === 1}>
        {note.kind === "paper" && canWrite(actor) && (
          <MakeTalk id={note.id} today={dateAt(runtime.now(), lab.timeZone)} />
        )}
        {note.session && <TalkControls talk={note} actor={actor} />}
      </NoteMeta>
      <NoteContents note={note} />
      <ClientMessages of={["discussion"]}>
        <NoteBody note={note} actor={actor} level={2}>
          {topic && <ReadingList topic={topic} editable={canWrite(actor)} />}
          {topic && <Gathered topic={topic} />}
        </NoteBody>
      </ClientMessages>
      {backlinks.length > 0 && (
        <Section title={t("notes.backlinks")}>
          <NoteRows notes={backlinks} />
        </Section>
      )}
    </Page>
  );
}

export default livePage(NotePage, { ignoring: ["discussion"] });
