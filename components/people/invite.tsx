"use client";

import { useLocale, useTimeZone, useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { call, type ResultOfCall } from "@/components/ui/call";
import { CopyField } from "@/components/ui/copy-field";
import { Checkbox, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { StayOpen } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { Callout } from "@/components/ui/page";
import { toast } from "@/components/ui/toast";
import { formatInstant } from "@/lib/core/dates";
import { paths } from "@/lib/core/paths";
import { matchKey } from "@/lib/core/text";
import type { RosterEntry } from "@/lib/server/people/directory";
import { useDescribePerson } from "./describe";
import { RoleField } from "./role-field";

type IssuedLink = ResultOfCall<"person.invite">;

function LinkToSend({ link }: { link: IssuedLink }) {
  const t = useTranslations("people");
  const until = formatInstant(link.expiresAt, useLocale(), useTimeZone() ?? "UTC");
  return (
    <div className="grid gap-3">
      {link.mailed && <Callout tone="accent">{t("linkMailed")}</Callout>}
      {link.mailFailure && (
        <Callout tone="danger">{t("linkNotMailed", { reason: link.mailFailure })}</Callout>
      )}
      <p className="text-sm text-soft">{t("sendLink", { date: until })}</p>
      <CopyField label={t("link")} value={link.url} />
    </div>
  );
}

/** Stops an invitation from making a second person of a name, unless that is meant. */
function Namesakes({ people }: { people: RosterEntry[] }) {
  const describe = useDescribePerson();
  const t = useTranslations("people");
  return (
    <div className="grid gap-2">
      <Callout tone="accent">
        <p>{t("nameExists")}</p>
        {people.map((person) => (
          <Link key={person.id} href={paths.person(person.id)} className="link mt-1 block wrap-anywhere">
            {describe(person)}
          </Link>
        ))}
      </Callout>
      <Checkbox label={t("someoneElse")} required />
    </div>
  );
}

/** Shows the invitation of a new person, or of one whom an import or a talk has named already. */
export function InviteForm({ roster }: { roster: RosterEntry[] }) {
  const t = useTranslations("people");
  const [link, setLink] = useState<IssuedLink>();
  const [name, setName] = useState("");
  const [isSame, setIsSame] = useState(true);
  const unjoined = roster.filter(({ status }) => status === "noLogin");
  const namesakes = roster.filter((person) =>
    [person.name, ...person.aliases].some((known) => matchKey(known) === matchKey(name)),
  );
  const namesake = namesakes.length === 1 ? namesakes.find(({ status }) => status === "noLogin") : undefined;
  const listed = isSame ? namesake : undefined;

  async function invite({ id = listed?.id }: { id?: string }) {
    if (!id) return;
    const { result, failure } = await call("person.invite", { id });
    if (failure) toast({ failure });
    setLink(result);
    setName("");
    setIsSame(true);
  }

  if (link) {
    return (
      <div className="grid gap-4">
        <LinkToSend link={link} />
        <Actions>
          <Button onClick={() => setLink(undefined)}>{t("inviteAnother")}</Button>
        </Actions>
      </div>
    );
  }

  return (
    <StayOpen>
      <Form
        operation={listed ? "person.update" : "person.create"}
        values={listed && { id: listed.id }}
        onDone={invite}
      >
        <TextField
          name="name"
          label={t("name")}
          required
          autoFocus
          autoComplete="off"
          list="unjoined"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {/* The later field wins, so a name typed loosely renames nobody. */}
        {listed && <input type="hidden" name="name" value={listed.name} />}
        <datalist id="unjoined">
          {unjoined.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
        {!namesake && namesakes.length > 0 && <Namesakes people={namesakes} />}
        {namesake && (
          <Checkbox
            label={t("sameAsListed", { name: namesake.name })}
            hint={t("sameAsListedHint")}
            checked={isSame}
            onChange={({ target }) => setIsSame(target.checked)}
          />
        )}
        <TextField
          key={listed?.email ?? "email"}
          name="email"
          type="email"
          label={t("email")}
          hint={t("emailHint")}
          autoComplete="off"
          defaultValue={listed?.email ?? ""}
        />
        <RoleField key={listed?.role ?? "member"} role={listed?.role ?? "member"} />
        <Actions>
          <Submit>{t("createLink")}</Submit>
        </Actions>
      </Form>
    </StayOpen>
  );
}

/** Issues an invitation or a reset link for someone who is already listed. */
export function LinkForm({ personId, isReset }: { personId: string; isReset: boolean }) {
  const t = useTranslations("people");
  const [link, setLink] = useState<IssuedLink>();
  if (link) return <LinkToSend link={link} />;
  return (
    <StayOpen>
      <Form operation="person.invite" values={{ id: personId }} onDone={setLink}>
        <p className="text-sm text-soft">{t(isReset ? "resetText" : "inviteText")}</p>
        <Actions>
          <Submit>{t("createLink")}</Submit>
        </Actions>
      </Form>
    </StayOpen>
  );
}
