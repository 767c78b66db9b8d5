import { useTranslations } from "next-intl";
import { Badge, Callout, Rows, Section } from "@/components/ui/page";
import type { OperationResult } from "@/lib/server/operations";

export function StatusWarnings({ status }: { status: OperationResult<"lab.status"> }) {
  const t = useTranslations("status");
  const { hasFutureBackup, faultyFiles } = status;
  return (
    <>
      {hasFutureBackup && (
        <div className="mt-6">
          <Callout tone="danger">{t("clockWrong")}</Callout>
        </div>
      )}
      {faultyFiles.length > 0 && (
        <Section title={t("faultyFiles")} hint={t("faultyFilesHint")}>
          <Rows>
            {faultyFiles.map(({ name, fault }, index) => (
              <li key={index} className="flex items-center justify-between gap-4">
                <span className="min-w-0 wrap-anywhere">{name}</span>
                <Badge tone="danger">{t("fault", { fault })}</Badge>
              </li>
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}
