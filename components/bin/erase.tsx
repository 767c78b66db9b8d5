import { useTranslations } from "next-intl";
import { Dialog } from "@/components/ui/dialog";
import { Actions, Form, Submit } from "@/components/ui/form";

export function EraseOne({ kind, id, text }: { kind: string; id: string; text: string }) {
  const t = useTranslations("bin");
  return (
    <Dialog look="dangerItem" trigger={t("erase")} title={t("eraseTitle")}>
      <Form operation="bin.erase" values={{ kind, id }} done={t("erased")}>
        <p className="font-medium wrap-anywhere">{text}</p>
        <p className="text-soft">{t("eraseText")}</p>
        <Actions>
          <Submit look="danger">{t("erase")}</Submit>
        </Actions>
      </Form>
    </Dialog>
  );
}

/** `until` is when the latest thing on the page was deleted, so that nothing is erased unseen. */
export function EmptyBin({ until }: { until: Date }) {
  const t = useTranslations("bin");
  return (
    <Dialog look="dangerItem" trigger={t("empty")} title={t("eraseTitle")}>
      <Form operation="bin.empty" values={{ until: until.toISOString() }} done={t("erased")}>
        <p className="font-medium">{t("emptyText")}</p>
        <p className="text-soft">{t("eraseText")}</p>
        <Actions>
          <Submit look="danger">{t("empty")}</Submit>
        </Actions>
      </Form>
    </Dialog>
  );
}
