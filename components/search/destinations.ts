import { palette } from "@/lib/core/messages/palette";
import { shell } from "@/lib/core/messages/shell";
import { hasRole, type Role } from "@/lib/core/policy";
import { wordsOf } from "@/lib/core/search/terms";
import { fold } from "@/lib/core/text";

const DESTINATIONS: { path: string; name: typeof palette.home; role?: Role }[] = [
  { path: "/", name: palette.home },
  { path: "/schedule", name: shell.schedule },
  { path: "/sessions", name: shell.sessions },
  { path: "/questions", name: shell.questions },
  { path: "/papers", name: shell.papers },
  { path: "/topics", name: shell.topics },
  { path: "/people", name: shell.people },
  { path: "/overview", name: palette.overview },
  { path: "/inbox", name: palette.inbox },
  { path: "/settings", name: shell.settings },
  { path: "/papers?to=suggest", name: palette.suggest, role: "member" },
  { path: "/papers?to=startNote", name: palette.paperNote, role: "member" },
  { path: "/papers?to=add", name: palette.addPapers, role: "member" },
  { path: "/schedule/sessions/new", name: palette.newSession, role: "member" },
  { path: "/schedule/plan", name: palette.plan, role: "organiser" },
  { path: "/import", name: palette.import, role: "organiser" },
  { path: "/bin", name: palette.bin, role: "member" },
  { path: "/settings/notifications", name: palette.notifications },
  { path: "/settings/security", name: palette.security },
  { path: "/settings/lab", name: palette.lab, role: "organiser" },
  { path: "/topics/new", name: palette.newTopic, role: "member" },
];

/** The pages and actions whose name, in any of the languages, holds every word typed. */
export function destinationsFor(typed: string, viewer: Role) {
  const words = wordsOf(typed);
  return DESTINATIONS.filter(({ name, role = "guest" }) => {
    const names = fold(Object.values(name).join(" "));
    return hasRole({ role: viewer }, role) && words.every((word) => names.includes(word));
  });
}
