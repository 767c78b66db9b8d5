import { livePage } from "@/app/live-page";
import { GatheredRemarks, TaggedNotes } from "@/components/topics/gathered";
import { ReadingList } from "@/components/topics/reading-list";
import { canWrite } from "@/lib/core/policy";
import { getSession } from "@/lib/server/sessions/read";
import { getTopic } from "@/lib/server/topics/read";
import { load, readQuery, signedIn, type RouteProps } from "@/lib/web/page";
import { noteMetadata, noteOf } from "./note";
import { notePage } from "./note-page";

export const generateMetadata = noteMetadata;

async function NotePage(props: RouteProps<"id">) {
  const note = await noteOf(props);
  if (note.kind !== "topic")
    return notePage(note, note.session && (await load(getSession, { id: note.session.id })));

  const { actor } = await signedIn();
  const { cursor } = await readQuery(props.searchParams);
  const topic = await load(getTopic, { id: note.id, cursor });
  return notePage(note, null, {
    children: (
      <>
        <ReadingList topic={topic} editable={canWrite(actor)} />
        <TaggedNotes topic={topic} />
      </>
    ),
    gathered: {
      takeaways: <GatheredRemarks topic={topic} kind="takeaways" />,
      questions: <GatheredRemarks topic={topic} kind="questions" />,
    },
  });
}

export default livePage(NotePage, { ignoring: ["discussion"] });
