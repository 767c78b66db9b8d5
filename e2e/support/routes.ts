// Every page and route in app/, found on disk, and the JSON API, each with an address that names something real on the stage.
import fs from "node:fs";
import path from "node:path";
import { EXAMPLES } from "../../lib/server/testing/examples";
import { ROOT } from "./product";

const APP = path.join(ROOT, "app");

const ADDRESSES = {
  "/api/auth/[...nextauth]": () => "/api/auth/session",
  "/api/files": (s) => `/api/files?noteId=${s.talk.id}&name=a.txt`,
  "/api/imports/[id]": async (s) => {
    await s.founder.call("import.apply", await EXAMPLES["import.apply"].input(s));
    return (await s.founder.call("import.list")).items[0].files[0].url;
  },
  "/backups/[name]": async (s) => (await s.founder.call("backup.create")).url,
  "/calendar/[file]": async (s) => new URL((await s.people.member.call("calendar.link")).url).pathname,
  "/calendar/sessions/[id]": (s) => `/calendar/sessions/${s.session.id}`,
  "/files/[id]/[name]": (s) => s.file.url,
  "/join/[token]": async (s) => `/join/${await s.linkFor(await s.newPerson())}`,
  "/log/[year]": (s) => `/log/${s.year}`,
  "/notes/named": () => "/notes/named?title=a",
  "/papers/export": () => "/papers/export?format=bibtex",
  "/pdfs/[id]/[name]": (s) => s.pdf.url,
  "/pdfs/[id]/with/marks": (s) => `/pdfs/${s.pdf.id}/with/marks`,
  "/pictures/person/[id]": async (s) => (await s.people.member.setPortrait()).url,
  "/pictures/[kind]/[id]": (s) => `/pictures/figure/${s.boxed.id}`,
  "/schedule/series/new": () => "/schedule/series/new?id=a-new-series",
  "/schedule/sessions/[id]/restore": (s) => `/schedule/sessions/${s.cancelledSession.id}/restore`,
  "/schedule/talks/new": (s) => `/schedule/talks/new?session=${s.session.id}`,
  "/search": () => "/search?q=a",
  "/setup/[token]": () => "/setup/used",
};

/** What `[id]` stands for, by the segments before it. */
const IDS = {
  "/notes": (s) => s.talk,
  "/papers": (s) => s.paper,
  "/people": (s) => s.people.member,
  "/schedule/series": (s) => s.term,
  "/schedule/sessions": (s) => s.term.sessions[0],
  "/schedule/talks": (s) => s.turn,
  "/sessions": (s) => s.session,
};

function addressOf(pattern, stage) {
  if (ADDRESSES[pattern]) return ADDRESSES[pattern](stage);
  const address = pattern.replace(/^(.*)\/\[id\]/, (whole, before) =>
    IDS[before] ? `${before}/${IDS[before](stage).id}` : whole,
  );
  if (address.includes("[")) throw new Error(`Give ${pattern} an address in ${import.meta.filename}`);
  return address;
}

const NEXT_ROUTES = fs
  .readdirSync(APP, { recursive: true, encoding: "utf8" })
  .filter((file) => /^(page\.tsx|route\.ts)$/.test(path.basename(file)))
  .map((file) => {
    const segments = path
      .dirname(file)
      .split(path.sep)
      .filter((segment) => !/^[.(]/.test(segment));
    const pattern = `/${segments.join("/")}`;
    const isPage = file.endsWith(".tsx");
    const source = fs.readFileSync(path.join(APP, file), "utf8");
    const methods = isPage
      ? ["GET"]
      : [...new Set(source.match(/(?<=const |as )(GET|POST|PUT|PATCH|DELETE)\b/g))];
    return {
      pattern,
      isPage,
      isForSignedOut: file.startsWith("(signed-out)"),
      methods,
      addressOn: (stage) => addressOf(pattern, stage),
    };
  });

export const ROUTES = [
  ...NEXT_ROUTES,
  {
    pattern: "/api/v1/[operation]",
    isPage: false,
    isForSignedOut: false,
    methods: ["POST"],
    addressOn: () => "/api/v1/home.get",
  },
];

/** The same pages in states that their plain address does not reach. */
export const pageVariants = (stage) => ({
  "/notes/[id] of a topic": stage.topic.url,
  "/schedule?month": `/schedule?month=${stage.day(14).slice(0, 7)}`,
  "/sessions?presenter": `/sessions?presenter=${stage.people.member.id}`,
  "/questions?presenter": `/questions?presenter=${stage.people.member.id}`,
});
