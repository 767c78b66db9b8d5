import { useLocale, useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { ActionButton } from "@/components/ui/action-button";
import { Faces } from "@/components/ui/avatar";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Icon } from "@/components/ui/icon";
import { Menu } from "@/components/ui/menu";
import { Rows, Section } from "@/components/ui/page";
import { Moment } from "@/components/ui/time";
import { formatDate } from "@/lib/core/dates";
import type { ResultOf } from "@/lib/platform/operation";
import type { listSuggestions, SuggestionView } from "@/lib/server/papers/suggestions";
import { PaperSummary } from "./paper-summary";
import { PollForm } from "./poll-form";
import { SuggestionThread } from "./suggestion-thread";

export type Suggestions = ResultOf<typeof listSuggestions>;

interface ListProps {
  suggestions: Suggestions;
  editable: boolean;
}

export function Reason({ suggestion: { person, reason } }: { suggestion: SuggestionView }) {
  const t = useTranslations("papers");
  return (
    <p className="mt-0.5 text-sm text-soft">
      {reason ? `${person.name}: ${reason}` : t("suggestedBy", { name: person.name })}
    </p>
  );
}

function Withdraw({ suggestion: { paper, person, interested } }: { suggestion: SuggestionView }) {
  const t = useTranslations();
  const input = { paperId: paper.id };
  const label = t("papers.withdraw");
  const done = t("papers.withdrawn");
  if (interested.every(({ id }) => id === person.id))
    return (
      <ActionButton look="dangerItem" action={{ operation: "suggestion.withdraw", input }} done={done}>
        {label}
      </ActionButton>
    );
  return (
    <Dialog look="dangerItem" trigger={label} title={label}>
      <Form operation="suggestion.withdraw" values={input} done={done}>
        <p className="text-soft">{t("choosing.votesAreLost")}</p>
        <Actions>
          <Submit look="danger">{label}</Submit>
        </Actions>
      </Form>
    </Dialog>
  );
}

function Suggestion({
  suggestion,
  suggestions: { today, openTurn },
  editable,
  isInPoll,
  isOnItsPage,
}: ListProps & { suggestion: SuggestionView; isInPoll?: boolean; isOnItsPage?: boolean }) {
  const t = useTranslations();
  const { paper, interested, isInterested, canWithdraw, thread } = suggestion;
  const paperId = paper.id;
  const language = useLocale();
  const day = openTurn ? formatDate(openTurn.date, language, "day") : "";
  const votes = t(isInPoll ? "choosing.votes" : "papers.interested", { count: interested.length });
  const vote = editable ? (
    <ActionButton
      look="quiet"
      aria-pressed={isInterested}
      action={{ operation: "suggestion.interest", input: { paperId, interested: !isInterested } }}
    >
      <Icon name={isInterested ? "check" : "plus"} />
      {votes}
    </ActionButton>
  ) : (
    interested.length > 0 && <span className="py-1 text-sm text-soft">{votes}</span>
  );
  const rest = (
    <>
      {editable && openTurn && !isInPoll && (
        <ActionButton
          look="quiet"
          action={{ operation: "paper.attach", input: { noteId: openTurn.id, paperId } }}
          undo={{ operation: "paper.detach", input: { noteId: openTurn.id, paperId } }}
          done={t("papers.picked", { date: day })}
        >
          <Icon name="calendar" />
          {t("papers.presentOn", { date: day })}
        </ActionButton>
      )}
      {interested.length > 0 && <Faces people={interested} label={namesOf(interested)} />}
      {editable && canWithdraw && !isInPoll && (
        <Menu look="quiet" className="ml-auto">
          <Withdraw suggestion={suggestion} />
        </Menu>
      )}
    </>
  );
  return (
    <li>
      {!isOnItsPage && <PaperSummary paper={paper} today={today} />}
      <Reason suggestion={suggestion} />
      <SuggestionThread paperId={paperId} thread={thread} canWrite={editable} before={vote} after={rest} />
    </li>
  );
}

function Poll({ poll, ...list }: ListProps & { poll: Suggestions["polls"][number] }) {
  const t = useTranslations("choosing");
  const { id, person, closesAt, candidates, canEnd } = poll;
  const heading = t("heading", { name: person.name, date: formatDate(poll.date, useLocale(), "day") });
  return (
    <div role="group" aria-label={heading} className="mb-6 rounded-xl border px-4 pt-3">
      <div className="mb-3 flex items-start justify-between gap-4">
        <div className="min-w-0">
          <h3 className="font-semibold text-accent">{heading}</h3>
          <p className="text-sm text-soft">
            {t.rich(list.editable ? "closes" : "closesAt", { time: () => <Moment at={closesAt} /> })}
          </p>
        </div>
        {canEnd && (
          <Menu look="quiet">
            <ActionButton look="item" action={{ operation: "poll.close", input: { id } }} done={t("closed")}>
              {t("closeNow")}
            </ActionButton>
            <ActionButton look="dangerItem" action={{ operation: "poll.withdraw", input: { id } }}>
              {t("callOff")}
            </ActionButton>
          </Menu>
        )}
      </div>
      <Rows className="border-b-0">
        {candidates.map((candidate) => (
          <Suggestion key={candidate.paper.id} suggestion={candidate} isInPoll {...list} />
        ))}
      </Rows>
    </div>
  );
}

/** The running polls, and then the suggestions that are in none. */
export function SuggestionList(list: ListProps) {
  const { polls, items } = list.suggestions;
  const inPolls = polls.flatMap(({ candidates }) => candidates.map(({ paper }) => paper.id));
  const others = items.filter(({ paper }) => !inPolls.includes(paper.id));
  return (
    <ClientMessages of={["choosing", "discussion"]}>
      {polls.map((poll) => (
        <Poll key={poll.id} poll={poll} {...list} />
      ))}
      {others.length > 0 && (
        <Rows>
          {others.map((suggestion) => (
            <Suggestion key={suggestion.paper.id} suggestion={suggestion} {...list} />
          ))}
        </Rows>
      )}
    </ClientMessages>
  );
}

/** A paper's own suggestion, if it has one, for its page. */
export function PaperSuggestion({ paperId, ...list }: ListProps & { paperId: string }) {
  const t = useTranslations("papers");
  const isOfPaper = ({ paper }: SuggestionView) => paper.id === paperId;
  const suggestion = list.suggestions.items.find(isOfPaper);
  if (!suggestion) return null;
  const isInPoll = list.suggestions.polls.some(({ candidates }) => candidates.some(isOfPaper));
  return (
    <ClientMessages of={["choosing", "discussion"]}>
      <Section title={t("suggested")}>
        <Rows>
          <Suggestion suggestion={suggestion} isInPoll={isInPoll} isOnItsPage {...list} />
        </Rows>
      </Section>
    </ClientMessages>
  );
}

/** Offered for a turn that has neither a paper nor a poll. */
export function PutToVote({ talkId, suggestions }: { talkId?: string; suggestions: Suggestions }) {
  const t = useTranslations("choosing");
  const { openTurn, polls, today } = suggestions;
  if (!openTurn || openTurn.id !== talkId || polls.some(({ noteId }) => noteId === talkId)) return null;
  return (
    <ClientMessages of={["choosing"]}>
      <Dialog trigger={t("putToVote")} title={t("putToVote")}>
        <PollForm noteId={openTurn.id} date={openTurn.date} today={today} />
      </Dialog>
    </ClientMessages>
  );
}
