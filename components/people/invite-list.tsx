"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import type { ResultOfCall } from "@/components/ui/call";
import { CopyField } from "@/components/ui/copy-field";
import { StayOpen } from "@/components/ui/dialog";
import { DraftArea } from "@/components/ui/draft-area";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Callout } from "@/components/ui/page";
import { useAnswer } from "@/components/ui/use-answer";
import { readPeople } from "@/lib/core/people-list";

type Match = Pick<ResultOfCall<"person.previewList">["items"][number], "listedAs" | "alikeNames">;

/** Who a name is taken for. Where it is like another, what to do depends on whether it has been invited yet. */
function MatchNote({
  match: { listedAs, alikeNames },
  advice,
}: {
  match: Match;
  advice: "respell" | "mergeAlike";
}) {
  const t = useTranslations("people");
  if (alikeNames.length)
    return <span className="block text-sm text-danger">{t(advice, { names: alikeNames.join(" / ") })}</span>;
  return (
    <span className="block text-sm text-faint">
      {listedAs ? t("listedAs", { name: listedAs }) : t("newPerson")}
    </span>
  );
}

function Invitations({ items, mailFailure }: ResultOfCall<"person.inviteList">) {
  const t = useTranslations("people");
  return (
    <div className="grid gap-3">
      {mailFailure && <Callout tone="danger">{t("linkNotMailed", { reason: mailFailure })}</Callout>}
      <p className="text-sm text-soft">{t("sendLinks")}</p>
      {items.map(({ id, name, url, mailed, ...match }) => (
        <div key={id} className="grid gap-1">
          <p className="wrap-anywhere">
            {name}
            <span className="text-sm text-faint">
              {(mailed || !url) && ` · ${t(url ? "mailed" : "hasJoined")}`}
            </span>
            {url && <MatchNote match={match} advice="mergeAlike" />}
          </p>
          {url && <CopyField label={name} value={url} />}
        </div>
      ))}
    </div>
  );
}

export function InviteListForm() {
  const t = useTranslations("people");
  const [text, setText] = useState("");
  const [result, setResult] = useState<ResultOfCall<"person.inviteList">>();
  const matches = useAnswer("person.previewList", { text }).result?.items;
  if (result) return <Invitations {...result} />;

  const people = readPeople(text);
  return (
    <StayOpen>
      <Form operation="person.inviteList" onDone={setResult}>
        <DraftArea
          name="text"
          label={t("list")}
          hint={t("listHint")}
          rows={6}
          required
          autoFocus
          onChange={({ target }) => setText(target.value)}
        />
        <ul tabIndex={0} className="grid max-h-56 gap-1.5 overflow-y-auto text-sm wrap-anywhere empty:hidden">
          {people.map(({ name, email }) => {
            const match = matches?.find((one) => one.name === name && one.email === email);
            return (
              <li key={`${name} ${email}`}>
                {name} <span className="text-faint">{email}</span>
                {match && <MatchNote match={match} advice="respell" />}
              </li>
            );
          })}
        </ul>
        <Actions>
          <Submit>{t("inviteCount", { count: people.length })}</Submit>
        </Actions>
      </Form>
    </StayOpen>
  );
}
