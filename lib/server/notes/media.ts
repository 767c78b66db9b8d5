import * as field from "@/lib/core/fields";
import { found } from "@/lib/core/errors";
import { command } from "@/lib/platform/operation";

const address = field.clearable(field.webAddress).optional();

export const linkMedia = command({
  summary: "Set or clear the addresses of a talk's slides and recording.",
  role: "member",
  input: field.byId.extend({ slidesUrl: address, recordingUrl: address }),
  async run({ db }, { id, ...data }) {
    found(await db.note.findUnique({ where: { id }, select: { id: true } }));
    return db.note.update({ where: { id }, data, select: { slidesUrl: true, recordingUrl: true } });
  },
});
