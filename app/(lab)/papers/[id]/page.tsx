import { getTranslations } from "next-intl/server";
import { cache } from "react";
import { livePage } from "@/app/live-page";
import { Cover } from "@/components/notes/cover";
import { NoteRows } from "@/components/notes/note-rows";
import { byline } from "@/components/papers/byline";
import { PaperActions } from "@/components/papers/paper-actions";
import { CitationTags } from "@/components/papers/paper-line";
import { PaperSummary } from "@/components/papers/paper-summary";
import { PaperSuggestion } from "@/components/papers/suggestions";
import { PdfDrop } from "@/components/reader/pdf-drop";
import { TopicLinks } from "@/components/topics/topic-links";
import { ClientMessages } from "@/components/ui/client-messages";
import { Callout, Page, PageHeader, Rows, Section } from "@/components/ui/page";
import { showMath } from "@/lib/core/plain-math";
import { canWrite } from "@/lib/core/policy";
import { getPaper } from "@/lib/server/papers/read";
import { listSuggestions } from "@/lib/server/papers/suggestions";
import { load, signedIn, type RouteProps } from "@/lib/web/page";

const loadPaper = cache((id: string) => load(getPaper, { id }));

export const generateMetadata = async ({ params }: RouteProps<"id">) => ({
  title: showMath((await loadPaper((await params).id)).title),
});

async function PaperPage({ params }: RouteProps<"id">) {
  const { actor } = await signedIn();
  const t = await getTranslations("papers");
  const paper = await loadPaper((await params).id);
  const { details, readings, namesakes } = paper;
  const identifiers = [
    details.doi && `doi:${details.doi}`,
    details.arxivId && `arXiv:${details.arxivId}`,
    details.pmid && `PMID ${details.pmid}`,
    details.citationKey && `@${details.citationKey}`,
    details.keywords.join(", "),
  ];

  return (
    <ClientMessages of={["reader"]}>
      <PdfDrop paperId={paper.id} isOff={!canWrite(actor)}>
        <Page width="reading">
          <CitationTags paper={{ ...details, title: paper.title }} />
          {paper.pdf?.thumbnail && (
            <Cover
              media={{ firstPage: paper.pdf.thumbnail, figure: null }}
              className="float-right mb-4 ml-6 w-20 sm:w-28"
            />
          )}
          <PageHeader
            eyebrow={t("paperLink")}
            title={paper.title}
            lead={
              <>
                <p>{byline(details, 30)}</p>
                <p className="mt-1 text-sm text-faint">{identifiers.filter(Boolean).join(" · ")}</p>
                <p className="facts mt-2 empty:hidden">
                  <TopicLinks topics={paper.topics} />
                </p>
              </>
            }
          />
          {!details.title && (
            <div className="mb-6">
              <Callout>{t(paper.awaitsLookUp ? "awaitsLookUp" : "needsTitle")}</Callout>
            </div>
          )}
          <PaperActions paper={paper} editable={canWrite(actor)} />
          {paper.suggested && (
            <PaperSuggestion
              paperId={paper.id}
              suggestions={await load(listSuggestions, {})}
              editable={canWrite(actor)}
            />
          )}
          {details.abstract && (
            <Section title={t("abstract")}>
              <p className="leading-relaxed text-soft">{details.abstract}</p>
            </Section>
          )}
          <Section title={t("readings")} hint={readings.length === 0 && t("noReadings")}>
            {readings.length > 0 && <NoteRows notes={readings} />}
          </Section>
          {namesakes.length > 0 && (
            <Section title={t("namesakes")} hint={t("namesakesHint")}>
              <Rows>
                {namesakes.map((other) => (
                  <li key={other.id}>
                    <PaperSummary paper={other} today={paper.today} />
                  </li>
                ))}
              </Rows>
            </Section>
          )}
        </Page>
      </PdfDrop>
    </ClientMessages>
  );
}

export default livePage(PaperPage);
