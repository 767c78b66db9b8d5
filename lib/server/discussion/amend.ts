import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canEditRemark } from "@/lib/core/policy";
import { command } from "@/lib/platform/operation";
import { deleteCommand, restoreCommand } from "../content/bin";
import { tableIn } from "../content/tables";
import { findRemark, REMARK_MODELS, type RemarkKind } from "./kinds";

export const editRemark = (kind: RemarkKind) =>
  command({
    summary: `Reword a ${kind} of your own.`,
    role: "member",
    input: z.object({ id: field.id, body: field.remark }),
    prepare: ({ runtime }, { id, body }) => runtime.render(body, id),
    async run({ db, actor, now }, { id, body }, { html }) {
      const remark = found(await findRemark(db, kind, id));
      if (!canEditRemark(actor, remark)) throw new AppError("forbidden", "discussion.notYours");
      const data = { body, bodyHtml: html, editedAt: now };
      if (body !== remark.body) await tableIn(db, REMARK_MODELS[kind]).updateMany({ where: { id }, data });
      return {};
    },
  });

export const deleteRemark = (kind: RemarkKind) =>
  deleteCommand(REMARK_MODELS[kind], `Move a ${kind} to the bin: your own or, as an organiser, anyone's.`);

export const restoreRemark = (kind: RemarkKind) =>
  restoreCommand(REMARK_MODELS[kind], `Bring a ${kind} back from the bin.`);
