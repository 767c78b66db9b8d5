import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { InviteForm } from "@/components/people/invite";
import { InviteListForm } from "@/components/people/invite-list";
import { JoinLink, WaitingToJoin } from "@/components/people/joining";
import { PersonStatus } from "@/components/people/person-status";
import { Avatar } from "@/components/ui/avatar";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { MoreLink } from "@/components/ui/more-link";
import { Page, PageHeader, Rows } from "@/components/ui/page";
import { paths } from "@/lib/core/paths";
import { canOrganise } from "@/lib/core/policy";
import { listJoinRequests } from "@/lib/server/access/join-requests";
import { listPeople, listRoster } from "@/lib/server/people/directory";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("shell.people");

async function PeoplePage({ searchParams }: RouteProps) {
  const { actor } = await signedIn();
  const t = await getTranslations();
  const { items, nextCursor } = await load(listPeople, {
    cursor: (await readQuery(searchParams)).cursor,
    limit: 100,
  });
  const requests = canOrganise(actor) && (await load(listJoinRequests, {}));

  return (
    <Page>
      <PageHeader title={t("shell.people")}>
        {requests && <JoinLink requests={requests} />}
        {canOrganise(actor) && (
          <ClientMessages of={["people"]}>
            <Dialog trigger={t("people.inviteList")} title={t("people.inviteList")}>
              <InviteListForm />
            </Dialog>
            <Dialog look="primary" trigger={t("people.invite")} title={t("people.invite")}>
              <InviteForm roster={(await load(listRoster, {})).items} />
            </Dialog>
          </ClientMessages>
        )}
      </PageHeader>
      {requests && <WaitingToJoin requests={requests} />}
      <Rows className="*:py-0">
        {items.map((person) => (
          <li key={person.id}>
            <Link href={paths.person(person.id)} className="group flex items-center gap-2 py-3">
              <Avatar person={person} className="mr-1 text-[2rem]" />
              <span className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-0.5">
                <span className="min-w-0 font-medium group-hover:text-accent">{person.name}</span>
                <PersonStatus person={person} />
              </span>
              <span className="ml-auto truncate text-sm text-faint max-sm:hidden">{person.email}</span>
              <span className="shrink-0 text-right text-sm text-soft tabular-nums max-sm:ml-auto sm:min-w-20">
                {t("people.talkCount", { count: person.talkCount })}
              </span>
            </Link>
          </li>
        ))}
      </Rows>
      <MoreLink path="/people" cursor={nextCursor} />
    </Page>
  );
}

export default livePage(PeoplePage);
