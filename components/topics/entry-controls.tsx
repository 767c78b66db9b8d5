"use client";

import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Icon } from "@/components/ui/icon";

interface EditEntryProps {
  id: string;
  title: string;
  section: string;
  remark: string;
  url: string | null;
  /** A paper's title and link are edited on its own page. */
  isPaper: boolean;
}

export function EditEntry({ id, title, section, remark, url, isPaper }: EditEntryProps) {
  const t = useTranslations();
  const removal = (removed: boolean) => ({ operation: "reading.update", input: { id, removed } }) as const;
  return (
    <Dialog
      look="quiet"
      className="shrink-0 max-sm:-my-2.5 max-sm:px-3"
      aria-label={t("readingList.edit", { title })}
      trigger={<Icon name="edit" />}
      title={title}
    >
      <Form operation="reading.update" changesOnly values={{ id }}>
        {!isPaper && (
          <TextField name="title" label={t("readingList.entryTitle")} defaultValue={title} required />
        )}
        {!isPaper && (
          <TextField name="url" type="url" label={t("readingList.link")} defaultValue={url ?? ""} />
        )}
        <TextField name="remark" label={t("readingList.remark")} defaultValue={remark} />
        <TextField name="section" label={t("readingList.section")} defaultValue={section} list="sections" />
        <Actions>
          <Submit>{t("common.save")}</Submit>
          <ActionButton action={{ operation: "reading.move", input: { id, direction: "up" } }}>
            {t("readingList.up")}
          </ActionButton>
          <ActionButton action={{ operation: "reading.move", input: { id, direction: "down" } }}>
            {t("readingList.down")}
          </ActionButton>
          <ActionButton
            look="danger"
            action={removal(true)}
            undo={removal(false)}
            done={t("readingList.removed")}
          >
            {t("readingList.remove")}
          </ActionButton>
        </Actions>
      </Form>
    </Dialog>
  );
}
