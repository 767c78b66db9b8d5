import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { EmptyBin, EraseOne } from "@/components/bin/erase";
import { ActionButton } from "@/components/ui/action-button";
import type { Invocation } from "@/components/ui/call";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader, Rows } from "@/components/ui/page";
import { Moment } from "@/components/ui/time";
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
      <PageHeader title={t("bin.title")} lead={t("bin.lead")}>
        {canErase && latest && !cursor && <EmptyBin until={latest.deletedAt} />}
      </PageHeader>
      {!latest && <Empty text={t("bin.isEmpty")} />}
      <Rows className="empty:hidden">
        {items.map(({ kind, id, text, noteTitle, deletedAt, restoreFirst, isDisplaced }) => (
          <li key={id} className="flex items-center justify-between gap-4">
            <div className="min-w-0">
              <p className="line-clamp-2 wrap-anywhere">{text || t("common.untitled")}</p>
              <p className="line-clamp-2 text-sm text-faint">
                {t("bin.kind", { kind })} · <Moment at={deletedAt} />
                {noteTitle && ` · ${noteTitle}`}
              </p>
              {isDisplaced && <p className="text-sm text-soft">{t("schedule.slotIsGone")}</p>}
              {restoreFirst && (
                <p className="text-sm text-soft">{t("bin.restoreFirst", { kind: restoreFirst.kind })}</p>
              )}
            </div>
            <div className="flex shrink-0 items-center gap-x-4 max-sm:flex-col">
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
              {canErase && <EraseOne kind={kind} id={id} text={text || t("common.untitled")} />}
            </div>
          </li>
        ))}
      </Rows>
      <MoreLink path="/bin" cursor={nextCursor} />
    </Page>
  );
}

export default livePage(BinPage);
