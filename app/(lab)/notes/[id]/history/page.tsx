import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { Changes } from "@/components/notes/changes";
import { namesOf } from "@/components/notes/presenters";
import { ActionButton } from "@/components/ui/action-button";
import { Link } from "@/components/ui/link";
import { MoreLink } from "@/components/ui/more-link";
import { Badge, Page, PageHeader, Section } from "@/components/ui/page";
import { Moment } from "@/components/ui/time";
import { paths, withQuery } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { canWrite } from "@/lib/core/policy";
import { getRevision, listRevisions } from "@/lib/server/notes/history";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";
import { noteOf } from "../note";

export const generateMetadata = titled("notes.history");

async function HistoryPage(props: RouteProps<"id">) {
  const { actor } = await signedIn();
  const t = await getTranslations("notes");
  const { id, url, title, language, version: newest } = await noteOf(props);
  const { version = newest, cursor } = await readQuery(props.searchParams);
  const { items, nextCursor } = await load(listRevisions, { id, cursor });
  const shown = await load(getRevision, { id, version: Number(version) });

  const restore = canWrite(actor) && (
    <ActionButton
      action={{ operation: "revision.restore", input: { id, version: shown.version } }}
      done={t("restored")}
      undo={{ operation: "revision.restore", input: { id, version: newest } }}
      goTo={url}
    >
      {t("restoreVersion")}
    </ActionButton>
  );

  return (
    <Page width="site">
      <PageHeader
        title={t("history")}
        eyebrow={
          <Link href={url} className="link">
            {showMath(title) ?? t("kind", { kind: "talk" })}
          </Link>
        }
      />
      <div className="grid gap-x-12 gap-y-8 md:grid-cols-[15rem_minmax(0,1fr)]">
        <nav aria-label={t("versions")} className="max-h-56 overflow-y-auto md:max-h-none">
          {items.map(({ version, number, authors, createdAt }) => (
            <Link
              key={version}
              href={withQuery(paths.history(id), { version, cursor })}
              aria-current={version === shown.version && "page"}
              className="block rounded-lg px-3 py-2 text-sm -outline-offset-2 hover:bg-wash aria-[current=page]:bg-wash"
            >
              <span className="block font-medium">
                {[t("version", { version: number }), namesOf(authors)].filter(Boolean).join(" · ")}
              </span>
              <span className="text-faint">
                <Moment at={createdAt} />
              </span>
            </Link>
          ))}
          <MoreLink path={paths.history(id)} cursor={nextCursor} />
        </nav>
        <div className="max-w-reading min-w-0">
          <Section
            title={t("version", { version: shown.number })}
            action={shown.version === newest ? <Badge>{t("current")}</Badge> : restore}
          >
            <div
              lang={language ?? undefined}
              className="border-t pt-4 leading-7 wrap-anywhere whitespace-pre-wrap"
            >
              <p className="mb-4 text-lg font-semibold">
                <Changes stretches={shown.changes.title} />
              </p>
              {shown.changes.summary.length ? (
                <Changes stretches={shown.changes.summary} />
              ) : (
                <p className="text-faint">{t("blankVersion")}</p>
              )}
            </div>
          </Section>
        </div>
      </div>
    </Page>
  );
}

export default livePage(HistoryPage, { ignoring: ["discussion"] });
