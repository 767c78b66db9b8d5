import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import { MakeTalkForm } from "./make-talk-form";

export function MakeTalk(props: ComponentProps<typeof MakeTalkForm>) {
  const t = useTranslations("paperBox");
  return (
    <ClientMessages of={["paperBox"]}>
      <Dialog look="item" trigger={t("makeTalk")} title={t("makeTalk")}>
        <MakeTalkForm {...props} />
      </Dialog>
    </ClientMessages>
  );
}
