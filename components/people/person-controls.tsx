import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Menu } from "@/components/ui/menu";
import type { PersonView } from "@/lib/server/people/directory";
import { LinkForm } from "./invite";
import { RoleField } from "./role-field";

/** It asks first, because whoever has removed themselves cannot undo it. */
function RemoveSelf({ id }: { id: string }) {
  const t = useTranslations("people");
  return (
    <Dialog look="dangerItem" trigger={t("remove")} title={t("removeSelf")}>
      <Form operation="person.remove" values={{ id }}>
        <p className="text-soft">{t("removeSelfText")}</p>
        <Actions>
          <Submit look="danger">{t("removeSelf")}</Submit>
        </Actions>
      </Form>
    </Dialog>
  );
}

/** What an organiser can do to a person. Its children are further items of its menu. */
export function PersonControls({
  person,
  isSelf,
  children,
}: {
  person: PersonView;
  isSelf: boolean;
  children: ReactNode;
}) {
  const t = useTranslations("people");
  const common = useTranslations("common");
  const { id, name, aliases, email, role, status } = person;
  const reinstate = { operation: "person.reinstate", input: { id } } as const;
  if (status === "left")
    return (
      <>
        <ActionButton action={reinstate}>{t("reinstate")}</ActionButton>
        <Menu>{children}</Menu>
      </>
    );

  const linkTitle = t(status === "active" ? "resetLink" : "invitationLink");
  return (
    <>
      <Dialog trigger={linkTitle} title={linkTitle} look={status === "active" ? "plain" : "primary"}>
        <LinkForm personId={id} isReset={status === "active"} />
      </Dialog>
      <Dialog trigger={common("edit")} title={name}>
        <Form operation="person.update" changesOnly values={{ id }} done={common("saved")}>
          <TextField name="name" label={t("name")} defaultValue={name} required />
          {[...aliases, ""].map((alias) => (
            <TextField
              key={alias}
              name="aliases[]"
              label={t("alias")}
              hint={!alias && t("aliasHint")}
              defaultValue={alias}
            />
          ))}
          <TextField
            name="email"
            type="email"
            label={t("email")}
            hint={status === "active" && t("emailChangeHint")}
            defaultValue={email ?? ""}
          />
          <RoleField role={role} />
          <Actions>
            <Submit>{common("save")}</Submit>
          </Actions>
        </Form>
      </Dialog>
      <Menu>
        {children}
        {isSelf ? (
          <RemoveSelf id={id} />
        ) : (
          <ActionButton
            look="dangerItem"
            action={{ operation: "person.remove", input: { id } }}
            done={t("removed", { name })}
            undo={reinstate}
          >
            {t("remove")}
          </ActionButton>
        )}
      </Menu>
    </>
  );
}
