"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import type { ResultOfCall } from "@/components/ui/call";
import { CopyField } from "@/components/ui/copy-field";
import { StayOpen } from "@/components/ui/dialog";
import { TextArea } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Callout } from "@/components/ui/page";
import { readPeople } from "@/lib/core/people-list";

function Invitations({ items, mailFailure }: ResultOfCall<"person.inviteList">) {
  const t = useTranslations("people");
  return (
    <div className="grid gap-3">
      {mailFailure && <Callout tone="danger">{t("linkNotMailed", { reason: mailFailure })}</Callout>}
      <p className="text-sm text-soft">{t("sendLinks")}</p>
      {items.map(({ id, name, url, mailed }) => (
        <div key={id} className="grid gap-1">
          <p className="wrap-anywhere">
            {name}
            <span className="text-sm text-faint">
              {(mailed || !url) && ` · ${t(url ? "mailed" : "hasJoined")}`}
            </span>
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
  if (result) return <Invitations {...result} />;

  const people = readPeople(text);
  return (
    <StayOpen>
      <Form operation="person.inviteList" onDone={setResult}>
        <TextArea
          name="text"
          label={t("list")}
          hint={t("listHint")}
          rows={6}
          required
          autoFocus
          onChange={({ target }) => setText(target.value)}
        />
        <ul className="max-h-48 overflow-y-auto text-sm empty:hidden">
          {people.map(({ name, email }) => (
            <li key={`${name} ${email}`} className="truncate">
              {name} <span className="text-faint">{email}</span>
            </li>
          ))}
        </ul>
        <Actions>
          <Submit>{t("inviteCount", { count: people.length })}</Submit>
        </Actions>
      </Form>
    </StayOpen>
  );
}
