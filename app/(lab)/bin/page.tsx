import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { EmptyBin, EraseOne } from "@/components/bin/erase";
import { namesOf } from "@/components/notes/presenters";
import { ActionButton } from "@/components/ui/action-button";
import type { Invocation } from "@/components/ui/call";
import { Menu } from "@/components/ui/menu";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader, Rows } from "@/components/ui/page";
import { Day, Moment } from "@/components/ui/time";
import { canOrganise } from "@/lib/core/policy";
import { listBin } from "@/lib/server/bin/list";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("bin.title");

async function BinPage({ searchParams }: RouteProps) {
  const t = await getTranslations();
  const canErase = canOrganise((await signedIn()).actor);
  const { cursor } = await readQuery(searchParams);
  const { items, nextCursor } = await load(listBin, { cursor });
  const [latest] = items;
  return (
    <Page>
      <PageHeader title={t("bin.title")}>
        {canErase && latest && !cursor && (
          <Menu>
            <EmptyBin until={latest.deletedAt} />
          </Menu>
        )}
      </PageHeader>
      <p className="-mt-4 mb-6 text-soft sm:-mt-6 sm:mb-8">{t("bin.lead")}</p>
      {!latest && <Empty text={t("bin.isEmpty")} />}
      <Rows className="empty:hidden">
        {items.map(({ kind, id, text, talk, noteTitle, deletedAt, restoreFirst, isDisplaced }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
            <div className="min-w-0 flex-1 basis-44">
              <p className="line-clamp-2 wrap-anywhere">{text || t("common.untitled")}</p>
              {talk && (
                <p className="text-sm text-soft">
                  {talk.presenters.length > 0 && `${namesOf(talk.presenters)} · `}
                  <Day date={talk.date} />
                </p>
              )}
              <p className="line-clamp-2 text-sm text-faint">
                {t("bin.kind", { kind: talk ? "talk" : kind })} · {t("bin.deleted")} <Moment at={deletedAt} />
                {noteTitle && ` · ${noteTitle}`}
              </p>
              {isDisplaced && <p className="text-sm text-soft">{t("schedule.slotIsGone")}</p>}
              {restoreFirst && (
                <p className="text-sm text-soft">{t("bin.restoreFirst", { kind: restoreFirst.kind })}</p>
              )}
            </div>
            <div className="flex shrink-0 items-center gap-x-2">
              {!restoreFirst && (
                <ActionButton
                  action={
                    isDisplaced
                      ? { operation: "note.restore", input: { id, asPaperNote: true } }
                      : ({ operation: `${kind}.restore`, input: { id } } as Invocation)
                  }
                  done={t("notes.restored")}
                >
                  {t(isDisplaced ? "schedule.restoreAsPaperNote" : "bin.restore")}
                </ActionButton>
              )}
              {canErase && (
                <Menu look="tool">
                  <EraseOne kind={kind} id={id} text={text || t("common.untitled")} />
                </Menu>
              )}
            </div>
          </li>
        ))}
      </Rows>
      <MoreLink path="/bin" cursor={nextCursor} />
    </Page>
  );
}

export default livePage(BinPage);
