import * as Tabs from "@radix-ui/react-tabs";
import { useTranslations } from "next-intl";
import type { ReactNode, Ref } from "react";

const pane =
  "h-[max(20rem,100dvh-19rem)] lg:h-[max(22rem,100dvh-17rem)] min-w-0 outline-none max-lg:data-[state=inactive]:hidden";

/** Editor and preview: side by side where there is room, and as tabs where there is not. */
export function Panes({
  editor,
  preview,
  previewRef,
}: {
  editor: ReactNode;
  preview: ReactNode;
  previewRef: Ref<HTMLDivElement>;
}) {
  const t = useTranslations("editor");
  return (
    <Tabs.Root defaultValue="write" className="grid gap-x-8 gap-y-2 lg:grid-cols-2">
      <Tabs.List className="flex gap-5 lg:hidden">
        <Tabs.Trigger value="write" className="tab">
          {t("write")}
        </Tabs.Trigger>
        <Tabs.Trigger value="preview" className="tab">
          {t("preview")}
        </Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content forceMount value="write" tabIndex={-1} className={pane}>
        {editor}
      </Tabs.Content>
      <Tabs.Content
        forceMount
        value="preview"
        ref={previewRef}
        className={`${pane} relative overflow-y-auto py-3 focus-visible:outline-solid`}
      >
        {preview}
      </Tabs.Content>
    </Tabs.Root>
  );
}
