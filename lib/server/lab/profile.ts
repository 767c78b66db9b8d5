import { z } from "zod";
import * as field from "@/lib/core/fields";
import { previous, refuseOverwrite } from "@/lib/core/previous";
import { mailDomains } from "../access/mail-domains";
import { command, query } from "@/lib/platform/operation";
import { labAddress } from "@/lib/platform/scope";

const LONGEST_WELCOME = 2000;

export const getLab = query({
  summary: "Get the lab's name, time zone, language and absolute address.",
  role: "guest",
  input: z.object({}),
  async run(context) {
    const { name, timeZone, language } = context.lab;
    return { name, timeZone, language, url: labAddress(context), today: context.today };
  },
  shows: [],
});

export const updateLab = command({
  summary:
    "Change the lab's settings. A new `welcome` is a conflict if the stored one is no longer `previous`.",
  role: "organiser",
  input: z
    .object({
      name: field.name,
      timeZone: field.timeZone,
      language: field.language,
      url: field.clearable(field.origin),
      lookupsEnabled: z.boolean(),
      allowedDomains: mailDomains,
      welcome: field.clearable(field.markdown(LONGEST_WELCOME)),
      previous,
    })
    .partial(),
  // A text that cannot be rendered is refused now, and not on a newcomer's Home.
  prepare: async ({ runtime }, { welcome }) => welcome && runtime.render(welcome, "welcome"),
  async run({ db, lab }, { previous, ...data }) {
    refuseOverwrite("welcome", { stored: lab.welcome, previous, next: data.welcome });
    await db.lab.update({ where: { id: lab.id }, data });
    return {};
  },
});
