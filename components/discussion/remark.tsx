import { useTranslations } from "next-intl";
import { use, type ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Avatar } from "@/components/ui/avatar";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Menu } from "@/components/ui/menu";
import { Prose } from "@/components/ui/prose";
import type { RemarkKind } from "@/lib/server/discussion/kinds";
import { Composer } from "./composer";
import { Place } from "./context";
import { useOpening } from "./draft-key";
import type { ShownRemark } from "./shown";
import { useSource } from "./source";

interface RemarkProps {
  kind: RemarkKind;
  remark: ShownRemark;
  /** Stands in for a name that is not shown. */
  nameless?: string | false;
  /** A further item for its menu. */
  item?: ReactNode;
  /** Buttons for the line under the text. */
  children?: ReactNode;
}

/** Someone's words, with who wrote them and, for their author, the means to change them. */
export function Remark({ kind, remark, nameless, item, children }: RemarkProps) {
  const t = useTranslations();
  const { language } = use(Place);
  const { id, html, author, day, isEdited, canEdit, canDelete } = remark;
  const { source, open, close } = useSource(
    ({ questions, takeaways }) =>
      [...questions, ...questions.flatMap(({ comments }) => comments), ...takeaways].find(
        (other) => other.id === id,
      )?.body,
  );

  const draft = useOpening(`edit-${id}`);

  if (source !== undefined || (canEdit && draft.isOpen)) {
    const save = ({ body }: { body: string }) => call(`${kind}.edit`, { id, body });
    return (
      <Composer
        name={`edit-${id}`}
        label={t("discussion.text")}
        submitLabel={t("common.save")}
        original={source}
        send={save}
        opening={{
          isRestored: draft.isRestored,
          open: draft.open,
          close() {
            close();
            draft.close();
          },
        }}
      />
    );
  }

  const facts = [nameless, kind !== "takeaway" && day, isEdited && t("discussion.edited")].filter(Boolean);
  return (
    <div className="remark" data-kind={kind}>
      {(author || facts.length > 0) && (
        <p>
          {author && <Avatar person={author} />}
          {author && <b>{author.name}</b>}
          {facts.join(" · ")}
        </p>
      )}
      <Prose html={html} lang={language} />
      {children && <div className="byline">{children}</div>}
      {(item || canEdit || canDelete) && (
        <Menu look="tool">
          {item}
          {canEdit && (
            <Button look="item" onClick={open}>
              {t("common.edit")}
            </Button>
          )}
          {canDelete && (
            <ActionButton
              look="dangerItem"
              action={{ operation: `${kind}.delete`, input: { id } }}
              done={t("common.deleted")}
              undo={{ operation: `${kind}.restore`, input: { id } }}
            >
              {t("common.delete")}
            </ActionButton>
          )}
        </Menu>
      )}
    </div>
  );
}
