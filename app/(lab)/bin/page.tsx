import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { ActionButton } from "@/components/ui/action-button";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader, Rows } from "@/components/ui/page";
import { Moment } from "@/components/ui/time";
import { listBin } from "@/lib/server/notes/bin";
import { load, readQuery, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("notes.bin");

async function BinPage({ searchParams }: RouteProps) {
  const t = await getTranslations();
  const { items, nextCursor } = await load(listBin, { cursor: (await readQuery(searchParams)).cursor });
  return (
    <Page>
      <PageHeader title={t("notes.bin")} lead={t("notes.binLead")} />
      {!items.length && <Empty text={t("notes.binEmpty")} />}
      <Rows className="empty:hidden">
        {items.map(({ kind, id, text, noteTitle, deletedAt, isDisplaced }) => (
          <li key={id} className="flex items-center justify-between gap-4">
            <div className="min-w-0">
              <p className="line-clamp-2">{text || t("common.untitled")}</p>
              <p className="truncate text-sm text-faint">
                {t("notes.binKind", { kind })} · <Moment at={deletedAt} />
                {noteTitle && ` · ${noteTitle}`}
                {isDisplaced && ` · ${t("schedule.slotIsGone")}`}
              </p>
            </div>
            <ActionButton
              action={
                isDisplaced
                  ? { operation: "note.restore", input: { id, asPaperNote: true } }
                  : { operation: `${kind}.restore`, input: { id } }
              }
              done={t("notes.restored")}
              className="shrink-0"
            >
              {t(isDisplaced ? "schedule.restoreAsPaperNote" : "notes.restore")}
            </ActionButton>
          </li>
        ))}
      </Rows>
      <MoreLink path="/bin" cursor={nextCursor} />
    </Page>
  );
}

export default livePage(BinPage);
