import type { ReactNode } from "react";
import { Refresh } from "@/components/live/refresh";
import { splitSubject, type Subject } from "@/lib/core/subjects";
import { pageVisit, signedIn } from "@/lib/web/page";

/**
 * A page that fetches itself again when something that it loaded is touched. `ignoring` names the kinds of
 * subject that it leaves to a component that follows them, or does not show.
 */
export function livePage<Props>(
  render: (props: Props) => Promise<ReactNode>,
  { ignoring = [] }: { ignoring?: Subject[] } = {},
) {
  return async function Live(props: Props) {
    const { lab } = await signedIn();
    const content = await render(props);
    const { shown } = await pageVisit();
    shown.isComplete = true;
    const subjects = [...shown.subjects].filter((subject) => !ignoring.includes(splitSubject(subject).kind));
    return (
      <>
        {content}
        <Refresh clock={lab.clock} subjects={subjects} />
      </>
    );
  };
}
