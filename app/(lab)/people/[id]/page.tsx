import { getTranslations } from "next-intl/server";
import { cache } from "react";
import { livePage } from "@/app/live-page";
import { MergePerson } from "@/components/people/merge-person";
import { NoteRows } from "@/components/notes/note-rows";
import { PersonControls } from "@/components/people/person-controls";
import { PersonStatus } from "@/components/people/person-status";
import { Avatar } from "@/components/ui/avatar";
import { ClientMessages } from "@/components/ui/client-messages";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader } from "@/components/ui/page";
import { paths } from "@/lib/core/paths";
import { canOrganise } from "@/lib/core/policy";
import { getPerson, listRoster } from "@/lib/server/people/directory";
import { load, readQuery, signedIn, type RouteProps } from "@/lib/web/page";

const loadPerson = cache((id: string, cursor: string | undefined) => load(getPerson, { id, cursor }));
const personOf = async ({ params, searchParams }: RouteProps<"id">) =>
  loadPerson((await params).id, (await readQuery(searchParams)).cursor);

export const generateMetadata = async (props: RouteProps<"id">) => ({
  title: (await personOf(props)).name,
});

async function PersonPage(props: RouteProps<"id">) {
  const { actor } = await signedIn();
  const t = await getTranslations("people");
  const { notes, talkCount, nextCursor, ...person } = await personOf(props);

  const lead = (
    <div className="flex flex-wrap items-center gap-2 text-sm">
      <PersonStatus person={person} />
      {[...person.aliases, person.email, t("talkCount", { count: talkCount })].filter(Boolean).join(" · ")}
    </div>
  );

  return (
    <Page>
      <PageHeader
        title={
          <span className="flex items-center gap-3">
            <Avatar person={person} className="text-[2.75rem]" />
            {person.name}
          </span>
        }
        lead={lead}
      >
        {canOrganise(actor) && (
          <ClientMessages of={["people"]}>
            <PersonControls person={person} isSelf={person.id === actor.id}>
              <MergePerson id={person.id} roster={(await load(listRoster, {})).items} />
            </PersonControls>
          </ClientMessages>
        )}
      </PageHeader>
      {notes.length ? <NoteRows notes={notes} /> : <Empty text={t("noTalks")} />}
      <MoreLink path={paths.person(person.id)} cursor={nextCursor} />
    </Page>
  );
}

export default livePage(PersonPage);
