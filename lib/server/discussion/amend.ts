import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canDeleteRemark, canEditRemark } from "@/lib/core/policy";
import { command } from "@/lib/platform/operation";
import { REMARKS, type RemarkKind } from "./kinds";

export const editRemark = (kind: RemarkKind) =>
  command({
    summary: `Reword a ${kind} of your own.`,
    role: "member",
    input: z.object({ id: field.id, body: field.remark }),
    prepare: ({ runtime }, { id, body }) => runtime.render(body, id),
    async run(context, { id, body }, { html }) {
      const remark = found(await REMARKS[kind].find(context.db, id));
      if (remark.deletedAt) throw new AppError("not_found");
      if (!canEditRemark(context.actor, remark.authorId))
        throw new AppError("forbidden", "discussion.notYours");
      if (body !== remark.body)
        await REMARKS[kind].update(context.db, id, { body, bodyHtml: html, editedAt: context.now });
      return {};
    },
  });

const setDeleted = (kind: RemarkKind, isDeleted: boolean, summary: string) =>
  command({
    summary,
    role: "member",
    input: field.byId,
    async run(context, { id }) {
      const remark = found(await REMARKS[kind].find(context.db, id));
      if (!canDeleteRemark(context.actor, remark.authorId))
        throw new AppError("forbidden", "discussion.notYours");
      await REMARKS[kind].update(context.db, id, { deletedAt: isDeleted ? context.now : null });
      return {};
    },
  });

export const deleteRemark = (kind: RemarkKind) =>
  setDeleted(kind, true, `Move a ${kind} to the bin: your own or, as an organiser, anyone's.`);

export const restoreRemark = (kind: RemarkKind) =>
  setDeleted(kind, false, `Bring a ${kind} back from the bin.`);
