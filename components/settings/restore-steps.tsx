import { useTranslations } from "next-intl";

const quoted = (text: string) => (/^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** The commands name the data folder, because the server may have been started with another than the default. */
export function RestoreSteps({ dataFolder, backupName }: { dataFolder: string; backupName: string }) {
  const t = useTranslations("status");
  const data = `--data ${quoted(dataFolder)}`;
  return (
    <details className="mt-4 text-sm">
      <summary className="w-fit py-3 font-medium">{t("howToRestore")}</summary>
      <p className="text-soft">{t("restoreSteps")}</p>
      <pre tabIndex={0} className="mt-3 overflow-x-auto rounded-lg bg-wash p-3">
        {`npx paperclub restore ${quoted(`${dataFolder}/backups/${backupName}`)} --replace ${data}\nnpm start -- ${data}`}
      </pre>
    </details>
  );
}
