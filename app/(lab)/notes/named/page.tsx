import { notFound, redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { Form, Submit } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Page, PageHeader, Rows } from "@/components/ui/page";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { canWrite } from "@/lib/core/policy";
import { listTitles } from "@/lib/server/search/titles";
import { load, readQuery, signedIn, type RouteProps } from "@/lib/web/page";

/** Where a [[link]] leads. It is resolved when it is followed, so stored HTML never goes stale. */
async function NamedNotePage({ searchParams }: RouteProps) {
  const { actor } = await signedIn();
  const t = await getTranslations("notes");
  const { title = notFound() } = await readQuery(searchParams);
  const { items } = await load(listTitles, { text: title });
  if (items[0]?.exact) redirect(paths.note(items[0].id));

  return (
    <Page width="reading">
      <PageHeader title={t("noSuchTitle", { title })} lead={items.length > 0 && t("similarTitles")} />
      <Rows className="mb-8 empty:hidden">
        {items.map(({ id, title }) => (
          <li key={id}>
            <Link href={paths.note(id)} className="row-title">
              {showMath(title)}
            </Link>
          </li>
        ))}
      </Rows>
      {canWrite(actor) && (
        <Form
          operation="note.create"
          values={{ kind: "topic", title }}
          goTo={paths.editNote("{id}")}
          className="grid justify-items-start gap-4"
        >
          <Submit>{t("createTopic")}</Submit>
        </Form>
      )}
    </Page>
  );
}

export default livePage(NamedNotePage);
