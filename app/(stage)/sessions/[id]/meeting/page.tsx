import { redirect } from "next/navigation";
import { livePage } from "@/app/live-page";
import { agendaOf } from "@/components/meeting/agenda";
import { JoinCode } from "@/components/meeting/join-code";
import { Meeting } from "@/components/meeting/meeting";
import { ClientMessages } from "@/components/ui/client-messages";
import { anchors } from "@/lib/core/paths";
import { canWrite } from "@/lib/core/policy";
import { getLab } from "@/lib/server/lab/profile";
import { getSession } from "@/lib/server/sessions/read";
import { load, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("sessions.meetingMode");

async function MeetingPage({ params }: RouteProps<"id">) {
  const { actor } = await signedIn();
  const { url, minutes, talks } = await load(getSession, await params);
  const [first, second] = talks;
  if (!first) redirect(url);
  const joinUrl = (await load(getLab, {})).url + url + (second ? "" : `#${anchors.questions(first.id)}`);

  return (
    <ClientMessages of={["meeting", "discussion"]}>
      <Meeting talks={agendaOf(talks)} minutes={minutes} sessionUrl={url} canWrite={canWrite(actor)}>
        <JoinCode url={joinUrl} />
      </Meeting>
    </ClientMessages>
  );
}

export default livePage(MeetingPage);
