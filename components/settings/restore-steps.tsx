import { useTranslations } from "next-intl";
import type { Runtime } from "@/lib/platform/runtime";

const quoted = (text: string) => (/^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

type RestoreStepsProps = Pick<Runtime, "dataFolder" | "listening"> & { backupName: string };

/** The commands name the data folder, host and port, because the server may not have been started with the defaults. */
export function RestoreSteps({ dataFolder, listening, backupName }: RestoreStepsProps) {
  const t = useTranslations("status");
  const data = `--data ${quoted(dataFolder)}`;
  const address = listening ? ` --host ${quoted(listening.host)} --port ${listening.port}` : "";
  return (
    <details className="mt-4 text-sm">
      <summary className="w-fit py-3 font-medium">{t("howToRestore")}</summary>
      <p className="text-soft">{t("restoreSteps")}</p>
      <pre tabIndex={0} className="mt-3 overflow-x-auto rounded-lg bg-wash p-3">
        {`npx paperclub restore ${quoted(`${dataFolder}/backups/${backupName}`)} --replace ${data}\nnpm start -- ${data}${address}`}
      </pre>
    </details>
  );
}
