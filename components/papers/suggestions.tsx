import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { Icon } from "@/components/ui/icon";
import { Rows } from "@/components/ui/page";
import type { ResultOf } from "@/lib/platform/operation";
import type { listSuggestions, SuggestionView } from "@/lib/server/papers/suggestions";
import { PaperSummary } from "./paper-summary";

export type Suggestions = ResultOf<typeof listSuggestions>;

export function Reason({ suggestion: { person, reason } }: { suggestion: SuggestionView }) {
  const t = useTranslations("papers");
  return (
    <p className="mt-0.5 text-sm text-soft">
      {reason ? `${person.name}: ${reason}` : t("suggestedBy", { name: person.name })}
    </p>
  );
}

function Controls({ suggestion, turn }: { suggestion: SuggestionView; turn: Suggestions["openTurn"] }) {
  const t = useTranslations("papers");
  const { paper, interested, isInterested, canWithdraw } = suggestion;
  const paperId = paper.id;
  return (
    <div className="flex flex-wrap items-center gap-x-5">
      <ActionButton
        look="quiet"
        aria-pressed={isInterested}
        action={{ operation: "suggestion.interest", input: { paperId, interested: !isInterested } }}
      >
        <Icon name={isInterested ? "check" : "plus"} />
        {t("interested", { count: interested.length })}
      </ActionButton>
      {turn && (
        <ActionButton
          look="quiet"
          action={{ operation: "paper.attach", input: { noteId: turn.id, paperId } }}
          undo={{ operation: "paper.detach", input: { noteId: turn.id, paperId } }}
          done={t("picked", { date: turn.date })}
        >
          <Icon name="calendar" />
          {t("presentOn", { date: turn.date })}
        </ActionButton>
      )}
      {canWithdraw && (
        <ActionButton
          look="quiet"
          action={{ operation: "suggestion.withdraw", input: { paperId } }}
          done={t("withdrawn")}
        >
          {t("withdraw")}
        </ActionButton>
      )}
      <span className="text-sm text-faint">{interested.map(({ name }) => name).join(", ")}</span>
    </div>
  );
}

export function SuggestionList({ suggestions, editable }: { suggestions: Suggestions; editable: boolean }) {
  return (
    <Rows>
      {suggestions.items.map((suggestion) => (
        <li key={suggestion.paper.id}>
          <PaperSummary paper={suggestion.paper} today={suggestions.today} />
          <Reason suggestion={suggestion} />
          {editable && <Controls suggestion={suggestion} turn={suggestions.openTurn} />}
        </li>
      ))}
    </Rows>
  );
}
