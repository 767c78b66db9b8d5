import { useTranslations } from "next-intl";
import { ExportMenu } from "@/components/papers/export-menu";
import { PaperSummary } from "@/components/papers/paper-summary";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import { DraftArea } from "@/components/ui/draft-area";
import { Checkbox, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Empty, Rows, Section } from "@/components/ui/page";
import { anchors } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { ReadingEntryView, TopicView } from "@/lib/server/topics/read";
import { EditEntry } from "./entry-controls";
import { ReadCount, ReadMark } from "./read-mark";

function AddEntries({ topicId }: { topicId: string }) {
  const t = useTranslations("topics");
  return (
    <Dialog wide trigger={t("addEntries")} title={t("addEntries")}>
      <Form operation="reading.add" values={{ topicId }}>
        <DraftArea name="text" label={t("entries")} hint={t("entriesHint")} rows={6} required />
        <TextField name="section" label={t("section")} list="sections" autoComplete="off" />
        <Checkbox name="papers" label={t("titlesArePapers")} hint={t("titlesArePapersHint")} defaultChecked />
        <Actions>
          <Submit>{t("add")}</Submit>
        </Actions>
      </Form>
    </Dialog>
  );
}

function Entry({ entry, topic, editable }: { entry: ReadingEntryView; topic: TopicView; editable: boolean }) {
  const { id, title, url, remark, section, paper, read, presented } = entry;
  return (
    <li id={id} className="flex items-start target:bg-accent-wash">
      <ReadMark topicId={topic.id} {...{ id, title, read, presented, editable }} />
      <div className="mr-2 min-w-0 flex-1">
        {paper ? (
          <PaperSummary paper={paper} today={topic.today} />
        ) : url ? (
          <a href={url} className="link">
            {showMath(title)}
          </a>
        ) : (
          title
        )}
        {remark && <p className="text-sm text-soft">{remark}</p>}
      </div>
      {editable && <EditEntry {...{ id, title, url, remark, section }} isPaper={paper !== null} />}
    </li>
  );
}

export function ReadingList({ topic, editable }: { topic: TopicView; editable: boolean }) {
  const t = useTranslations("topics");
  const entries = topic.sections.flatMap(({ entries }) => entries);
  const hint = entries.length > 0 && (
    <ClientMessages of={["readingList"]}>
      <ReadCount
        topicId={topic.id}
        entries={entries.map(({ id, read, presented }) => ({ id, read, presented }))}
      />
    </ClientMessages>
  );
  return (
    <Section
      id={anchors.readingList}
      title={t("readingList")}
      hint={hint}
      action={editable && <AddEntries topicId={topic.id} />}
    >
      {entries.length === 0 && <Empty text={t("noEntries")} />}
      <ClientMessages of={["readingList"]}>
        {topic.sections.map(({ name, entries }) => (
          <div key={name} className="mb-5">
            {name && <h3 className="mb-1.5 text-sm font-medium text-soft">{name}</h3>}
            <Rows>
              {entries.map((entry) => (
                <Entry key={entry.id} entry={entry} topic={topic} editable={editable} />
              ))}
            </Rows>
          </div>
        ))}
      </ClientMessages>
      {(entries.some(({ paper }) => paper) || topic.notes.length > 0) && (
        <ExportMenu list={{ of: "topic", id: topic.id }} />
      )}
      <datalist id="sections">
        {topic.sections.map(({ name }) => name && <option key={name} value={name} />)}
      </datalist>
    </Section>
  );
}
