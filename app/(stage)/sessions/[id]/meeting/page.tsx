import { redirect } from "next/navigation";
import { Unsent } from "@/components/editor/live/unsent";
import { JoinCode } from "@/components/meeting/join-code";
import { Meeting } from "@/components/meeting/meeting";
import "@/components/meeting/meeting.css";
import type { Sent } from "@/components/ui/call";
import { ClientMessages } from "@/components/ui/client-messages";
import { paths } from "@/lib/core/paths";
import { canWrite } from "@/lib/core/policy";
import { getLab } from "@/lib/server/lab/profile";
import { getAgenda } from "@/lib/server/meeting/agenda";
import { getMeeting } from "@/lib/server/meeting/state";
import { load, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("sessions.meetingMode");

const asSent = <Value,>(value: Value): Sent<Value> => JSON.parse(JSON.stringify(value));

/** Rendered once. From then on the browser follows the two queries itself. */
export default async function MeetingPage({ params }: RouteProps<"id">) {
  const { actor } = await signedIn();
  const { id: sessionId } = await params;
  const agenda = await load(getAgenda, { sessionId });
  if (!agenda.talks.length) redirect(agenda.session.url);
  const state = await load(getMeeting, { sessionId });
  const lab = await load(getLab, {});

  return (
    <ClientMessages of={["meeting", "discussion", "typing"]}>
      <Unsent />
      <Meeting
        state={asSent(state)}
        agenda={asSent(agenda)}
        labName={lab.name}
        readerId={actor.id}
        canWrite={canWrite(actor)}
        joinCode={<JoinCode url={lab.url + paths.meeting(sessionId)} />}
      />
    </ClientMessages>
  );
}
