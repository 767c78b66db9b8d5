// Every operation, with the least role that may call it and an input that works on the stage.
// An input is made for `me`, afresh each time, so an example can be run again and again.
import { pdfOf } from "../reader/testing/pdfs";
import { lastSegment, STAGE_PASSWORD } from "./stage";

const forRole =
  (role) =>
  (input = {}, marks = {}) => ({
    role,
    input: async (stage, me = stage.people[role] ?? stage.people.guest) =>
      typeof input === "function" ? input(stage, me) : input,
    ...marks,
  });
const [anyone, guest, member, organiser] = ["anyone", "guest", "member", "organiser"].map(forRole);

/** The input names something of `me`'s, which another member may not touch. */
const OWN = { isOwn: true };

const idOf = async (made) => ({ id: (await made).id });

/** The id of something that has just been through an operation. */
async function after(client, operation, made) {
  const input = await idOf(made);
  await client.call(operation, input);
  return input;
}

const newNote = (s) => s.founder.call("note.create", { title: s.unique("A paper note") });
const newQuestion = (s, me) => me.call("question.ask", { noteId: s.talk.id, body: "Does it scale?" });
const newComment = (s, me) => me.call("comment.add", { questionId: s.question.id, body: "It should." });
const newTakeaway = (s, me) => me.call("takeaway.add", { noteId: s.talk.id, body: "Measure first." });
const newFile = (s, me) => me.attach(s.talk.id, s.unique("notes"), "Some notes");
const newWebhook = (s) => s.founder.call("webhook.create", { service: "slack", url: s.chatUrl });
const newOffer = async (s, me, kind) => me.call("swap.offer", { noteId: (await s.newTalk(me)).id, kind });
const passage = (s) => ({ paperId: s.paper.id, quote: "the pull of the moon" });
const inPdf = (s) => ({ paperId: s.paper.id, fileId: s.pdf.id });
const newVersion = async (s, me) => me.uploadPdf((await s.newPaper()).id, await pdfOf([["A paper"]]));
const termOf = async (s) => ({ seriesId: (await s.newSeries()).id, from: s.day(1), to: s.day(90) });
const feedToken = async (me) => lastSegment((await me.call("calendar.link")).url).replace(".ics", "");

const ofSession = (s) => ({ sessionId: s.session.id });

async function ledBy(s, me) {
  await me.call("meeting.lead", ofSession(s));
  return ofSession(s);
}

async function newLog(s) {
  const log = `date,presenter,title\n${s.day(-40)},Imported Person,${s.unique("An imported talk")}\n`;
  return { files: [{ name: "log.csv", ...(await s.founder.upload(log)) }] };
}

async function newSuggestion(s, me) {
  const input = { paperId: (await s.newPaper()).id };
  await me.call("suggestion.add", input);
  return input;
}

const pollInput = async (s, me) => ({
  noteId: (await s.newTalk(me)).id,
  paperIds: [(await s.newPaper()).id, (await s.newPaper()).id],
  closingDate: s.day(3),
  closingTime: "12:00",
});
const newPoll = async (s, me) => idOf(me.call("poll.open", await pollInput(s, me)));

const joinToken = async (s) => ({ token: lastSegment((await s.founder.call("join.createLink")).url) });
const joinInput = async (s) => ({
  ...(await joinToken(s)),
  id: s.unique("a-join-request"),
  name: "A newcomer",
  email: `${s.unique("newcomer")}@stage.example`,
  password: STAGE_PASSWORD,
});

async function newJoinRequest(s) {
  const input = await joinInput(s);
  await s.founder.call("join.ask", input);
  return input.id;
}

async function newEntry(s) {
  await s.founder.call("reading.add", { topicId: s.topic.id, text: s.unique("https://example.org/page") });
  return idOf((await s.founder.call("topic.get", { id: s.topic.id })).sections.at(-1).entries.at(-1));
}

async function newRepair(s) {
  const { id } = await s.newTerm();
  await s.founder.call("series.update", { id, memberIds: [s.people.member.id, s.people.organiser.id] });
  const { items } = await s.founder.call("repair.list");
  return { seriesId: id, fingerprint: items.find(({ seriesId }) => seriesId === id).fingerprint };
}

const remarkExamples = (kind, make) => ({
  [`${kind}.edit`]: member(async (s, me) => ({ ...(await idOf(make(s, me))), body: "Reworded." }), OWN),
  [`${kind}.delete`]: member((s, me) => idOf(make(s, me)), OWN),
  [`${kind}.restore`]: member((s, me) => after(me, `${kind}.delete`, make(s, me)), OWN),
});

export const READS = {
  "absence.list": member(),
  "archive.filters": guest(),
  "archive.list": guest(),
  "archive.year": guest((s) => ({ year: s.year })),
  "audit.list": organiser(),
  "backup.list": organiser(),
  "bin.list": member(),
  "break.list": guest(),
  "calendar.list": guest(),
  "calendar.read": anyone(async (s, me) => ({ token: await feedToken(me) })),
  "calendar.session": guest((s) => idOf(s.session)),
  "change.check": guest({ clock: 0, subjects: ["schedule"] }),
  "delivery.failures": organiser(),
  "discussion.get": guest((s) => ({ noteId: s.talk.id })),
  "home.get": guest(),
  "import.list": organiser(),
  "import.preview": organiser(newLog),
  "import.progress": organiser(),
  "inbox.list": guest(),
  "inbox.unread": guest(),
  "join.inspect": anyone(joinToken),
  "join.list": organiser(),
  "lab.get": guest(),
  "lab.status": organiser(),
  "link.inspect": anyone(async (s) => ({ token: await s.linkFor(await s.newPerson()) })),
  "login.list": guest(),
  "mail.choices": guest(),
  "mark.list": guest((s) => ({ paperId: s.paper.id })),
  "markdown.preview": member((s) => ({ text: s.talk.summary })),
  "meeting.agenda": guest(ofSession),
  "meeting.get": guest(ofSession),
  "meeting.writeUp": guest((s) => ({ noteId: s.talk.id })),
  "note.backlinks": guest((s) => ({ title: s.topic.title })),
  "note.get": guest((s) => idOf(s.talk)),
  "note.related": guest((s) => idOf(s.talk)),
  "note.template": member((s) => idOf(s.turn)),
  "note.titles": guest({ text: "a" }),
  "overdue.list": organiser(),
  "overview.get": guest(),
  "paper.cite": guest((s) => idOf(s.paper)),
  "paper.export": guest({ format: "bibtex", list: { of: "papers" } }),
  "paper.get": guest((s) => idOf(s.paper)),
  "paper.list": guest({ q: "a" }),
  "paper.parse": guest({ text: "He, K., & Sun, J. (2016). Deep residual learning. CVPR, 770-778." }),
  "paper.preview": member({ text: "arXiv:1512.03385" }),
  "pdf.cited": guest((s) => idOf(s.pdf)),
  "person.get": guest((s) => idOf(s.people.member)),
  "person.list": guest(),
  "person.names": guest(),
  "person.previewList": organiser(() => ({ text: "Listed person <listed@stage.example>" })),
  "person.roster": organiser(),
  "portrait.list": guest(),
  "profile.get": guest(),
  "question.listOpen": guest(),
  "reader.get": guest((s) => ({ paperId: s.paper.id })),
  "reader.highlights": guest(inPdf),
  "reader.threads": guest(inPdf),
  "reading.ticks": guest((s) => ({ topicId: s.topic.id })),
  "reminders.get": organiser(),
  "repair.list": organiser(),
  "note.surroundings": guest((s) => idOf(s.talk)),
  "revision.get": guest((s) => ({ id: s.talk.id, version: 1 })),
  "revision.list": guest((s) => idOf(s.talk)),
  "schedule.get": guest(),
  "schedule.turn": member((s) => idOf(s.turn)),
  "schedule.turns": guest(),
  "search.filters": guest(),
  "search.query": guest({ q: "a" }),
  "series.list": guest(),
  "series.newcomers": organiser(),
  "series.previewPlan": organiser((s) => ({ seriesId: s.term.id, from: s.day(1), to: s.day(90) })),
  "session.get": guest((s) => idOf(s.session)),
  "session.list": guest(),
  "session.previewRestore": organiser((s) => idOf(s.cancelledSession)),
  "session.previewShift": organiser((s) => idOf(s.term.sessions[0])),
  "suggestion.list": guest(),
  "swap.list": guest(),
  "token.list": guest(),
  "topic.get": guest((s) => idOf(s.topic)),
  "topic.list": guest(),
  "webhook.list": organiser(),
  "welcome.get": guest(),
};

export const WRITES = {
  ...remarkExamples("comment", newComment),
  ...remarkExamples("question", newQuestion),
  ...remarkExamples("takeaway", newTakeaway),
  "absence.add": member((s, me) => ({ personId: me.id, from: s.day(200), to: s.day(201) }), OWN),
  "absence.remove": member(
    (s, me) => idOf(me.call("absence.add", { from: s.day(210), to: s.day(211) })),
    OWN,
  ),
  "backup.create": organiser(),
  "bin.empty": organiser(),
  "bin.erase": organiser(async (s, me) => ({
    kind: "file",
    ...(await after(me, "file.delete", newFile(s, me))),
  })),
  "break.add": organiser((s) => ({ name: "Holiday", from: s.day(300), to: s.day(301) })),
  "break.remove": organiser((s, me) => idOf(me.call("break.add", { from: s.day(310), to: s.day(311) }))),
  "calendar.link": guest(),
  "calendar.revoke": guest({ kind: "mine" }),
  "comment.add": member((s) => ({ questionId: s.question.id, body: "I read it **differently**." })),
  "comment.promote": member(async (s, me) =>
    idOf(me.call("comment.add", { questionId: (await newQuestion(s, me)).id, body: "Yes." })),
  ),
  "delivery.dismiss": organiser(),
  "delivery.retry": organiser(),
  "file.delete": member((s, me) => idOf(newFile(s, me))),
  "file.restore": member((s, me) => after(me, "file.delete", newFile(s, me))),
  "import.apply": organiser(newLog),
  "import.undo": organiser(async (s, me) => idOf(me.call("import.apply", await newLog(s)))),
  "inbox.markRead": guest(),
  "join.admit": organiser(async (s) => ({ id: await newJoinRequest(s), personId: null })),
  "join.ask": anyone(joinInput),
  "join.createLink": organiser(),
  "join.decline": organiser(async (s) => ({ ids: [await newJoinRequest(s)] })),
  "join.revokeLink": organiser(),
  "lab.setUp": anyone(
    {
      token: "a guess",
      labName: "Mine",
      timeZone: "UTC",
      name: "Eve",
      email: "eve@stage.example",
      password: STAGE_PASSWORD,
    },
    // The stage has been set up already.
    { refusal: "forbidden" },
  ),
  "lab.update": organiser({ name: "Stage lab" }),
  "link.redeem": anyone(async (s) => ({
    token: await s.linkFor(await s.newPerson()),
    password: STAGE_PASSWORD,
  })),
  "login.end": guest(async (s, me) => {
    await me.signIn();
    return idOf((await me.call("login.list")).items[0]);
  }, OWN),
  "mail.choose": guest({ wanted: ["turns"] }),
  "mail.test": organiser(),
  "mark.add": guest(passage),
  "mark.ask": member((s) => ({ ...passage(s), body: "How large is it?" })),
  "mark.edit": guest(
    async (s, me) => ({ ...(await idOf(me.call("mark.add", passage(s)))), note: "Check" }),
    OWN,
  ),
  "mark.remove": guest((s, me) => idOf(me.call("mark.add", passage(s))), OWN),
  "mark.sendToWriteUp": member((s) => ({ ...passage(s), noteId: s.talk.id })),
  "meeting.end": member(ledBy),
  "meeting.lead": member(ofSession),
  "meeting.show": member(async (s, me) => ({
    ...(await ledBy(s, me)),
    place: { talkId: s.talk.id, questionId: s.question.id },
  })),
  "meeting.timer": member(async (s, me) => ({ ...(await ledBy(s, me)), action: "pause" })),
  "note.assign": member(
    async (s, me) => ({ ...(await idOf(s.newTalk(me))), presenterIds: [me.id, s.founder.id] }),
    OWN,
  ),
  "note.create": member((s) => ({ sessionId: s.session.id, title: "Another talk", summary: s.talk.summary })),
  "note.delete": member((s) => idOf(newNote(s))),
  "note.makeTalk": member(async (s) => ({ id: (await newNote(s)).id, sessionId: (await s.newSession()).id })),
  "note.move": member(
    async (s, me) => ({ id: (await s.newTalk(me)).id, sessionId: (await s.newSession(11)).id }),
    OWN,
  ),
  "note.restore": member((s, me) => after(me, "note.delete", newNote(s))),
  "note.swap": organiser(async (s, me) => ({
    id: (await s.newTalk(me)).id,
    otherId: (await s.newTalk(s.colleague, 11)).id,
  })),
  "note.tick": member(async (s) => {
    const { id } = await s.founder.call("note.create", {
      title: s.unique("Tasks"),
      summary: "- [ ] Read it",
    });
    return { id, baseVersion: 1, line: 1, done: true };
  }),
  "note.update": member(async (s, me) => {
    const { id, version, summary } = await me.call("note.get", { id: s.talk.id });
    return {
      id,
      baseVersion: version,
      summary: `${summary.slice(0, 5000)}\n\n${s.unique("A further thought")}`,
    };
  }),
  "paper.add": member((s) => ({ text: `Notes on ${s.unique("sparse")} coding` })),
  "paper.attach": member(async (s) => ({ noteId: (await newNote(s)).id, paperId: s.paper.id })),
  "paper.delete": member((s) => idOf(s.newPaper())),
  "paper.restore": member((s, me) => after(me, "paper.delete", s.newPaper())),
  "paper.detach": member(async (s, me) => {
    const input = { noteId: s.talk.id, paperId: (await s.newPaper()).id };
    await me.call("paper.attach", input);
    return input;
  }),
  "paper.merge": member(async (s) => ({ id: s.paper.id, duplicateId: (await s.newPaper()).id })),
  "paper.update": member((s) => ({ id: s.paper.id, volume: s.unique("30") })),
  "password.change": guest({ current: STAGE_PASSWORD, password: STAGE_PASSWORD }),
  "password.forgot": anyone((s) => ({ email: `${s.unique("someone")}@stage.example` })),
  "pdf.adopt": member(async (s, me) => ({
    ...(await idOf(me.attach(s.talk.id, "paper.pdf", await pdfOf([["A paper"]])))),
    paperId: (await s.newPaper()).id,
  })),
  "pdf.delete": member((s, me) => idOf(newVersion(s, me))),
  "pdf.fetch": member((s) => ({ paperId: s.paper.id })),
  "pdf.restore": member((s, me) => after(me, "pdf.delete", newVersion(s, me))),
  "person.create": organiser((s) => ({ name: s.unique("A visitor") })),
  "person.invite": organiser((s) => idOf(s.newPerson())),
  "person.inviteList": organiser(() => ({ text: "Listed person <listed@stage.example>" })),
  "person.merge": organiser(async (s) => ({
    id: (await s.newPerson()).id,
    intoId: (await s.newPerson()).id,
  })),
  "person.reinstate": organiser((s, me) => after(me, "person.remove", s.newPerson())),
  "person.remove": organiser((s) => idOf(s.newPerson())),
  "person.update": organiser((s) => ({ id: s.colleague.id, aliases: ["小林"] })),
  "note.linkMedia": member((s) => ({
    id: s.talk.id,
    slidesUrl: encodeURI(`https://example.org/${s.unique("slides")}`),
  })),
  "portrait.remove": guest(),
  "poll.close": member(newPoll, OWN),
  "poll.open": member(pollInput, OWN),
  "poll.withdraw": member(newPoll, OWN),
  "profile.update": guest({ timeZone: "Asia/Seoul" }),
  "question.answer": member(async (s, me) => ({ id: (await newQuestion(s, me)).id, body: "It does." })),
  "question.ask": member((s) => ({ noteId: s.talk.id, body: "What is $d_k$?", pointer: "Eq. 1" })),
  "question.leaveOpen": member((s) => idOf(s.question)),
  "question.second": member((s) => idOf(s.question)),
  "reading.add": member((s) => ({ topicId: s.topic.id, text: s.unique("https://example.org/survey") })),
  "reading.move": member(async (s) => ({ ...(await newEntry(s)), direction: "up" })),
  "reading.restore": member(newEntry),
  "reading.update": member(async (s) => ({ ...(await newEntry(s)), read: true })),
  "reminders.update": organiser({ turnNoticeDays: 7 }),
  "repair.apply": organiser(newRepair),
  "repair.dismiss": organiser((s) => ({ seriesId: s.term.id })),
  "text.preview": member((s) => ({ key: `note:${s.talk.id}` })),
  "text.save": member((s) => ({ key: `note:${s.talk.id}` })),
  "text.sync": member(async (s, me) => {
    const seat = { key: `title:${(await newNote(s)).id}`, writerId: "example" };
    const { text, position } = (await me.call("text.sync", { ...seat, position: null, join: { turn: 1 } }))
      .joined.snapshot;
    return { ...seat, position, push: { id: "first", changes: [text.length, [0, "!"]] } };
  }),
  "revision.restore": member((s) => ({ id: s.topic.id, version: 1 })),
  "series.clear": organiser(async (s) => ({ seriesId: (await s.newTerm()).id })),
  "series.create": organiser((s) => s.seriesInput()),
  "series.delete": organiser((s) => idOf(s.newTerm())),
  "series.plan": organiser(termOf),
  "series.update": organiser((s) => ({ id: s.term.id, place: s.unique("Room") })),
  "session.cancel": organiser(async (s) => ({ id: (await s.newTerm()).sessions[0].id, shift: true })),
  "session.create": member((s) => ({ date: s.day(12), title: "A visitor's talk" })),
  "session.delete": organiser((s) => idOf(s.newSession())),
  "session.restore": organiser((s, me) => after(me, "session.cancel", s.newSession())),
  "session.signUp": member(async (s, me) => ({ id: (await s.newSession()).id, personId: me.id }), OWN),
  "session.update": member((s) => ({ id: s.session.id, place: s.unique("Room") })),
  "suggestion.add": member(async (s) => ({ paperId: (await s.newPaper()).id, reason: "It is short." })),
  "suggestion.comment": member(async (s) => ({
    ...(await newSuggestion(s, s.founder)),
    body: "It has code.",
  })),
  "suggestion.interest": member((s) => newSuggestion(s, s.founder)),
  "suggestion.withdraw": member(newSuggestion, OWN),
  "swap.accept": member((s) => idOf(newOffer(s, s.founder, "cover"))),
  "swap.offer": member(async (s, me) => ({ noteId: (await s.newTalk(me)).id }), OWN),
  "swap.withdraw": member((s, me) => idOf(newOffer(s, me)), OWN),
  "takeaway.add": member((s) => ({ noteId: s.talk.id, body: "Heads specialise." })),
  "takeaway.assign": member(async (s) => ({
    ...(await idOf(newTakeaway(s, s.colleague))),
    assigneeId: s.people.member.id,
  })),
  "takeaway.tick": member((s) =>
    idOf(
      s.colleague.call("takeaway.add", {
        noteId: s.talk.id,
        body: "Rerun it.",
        assigneeId: s.people.member.id,
      }),
    ),
  ),
  "token.create": guest({ name: "A script" }),
  "token.revoke": guest((s, me) => idOf(me.call("token.create", { name: "A script" })), OWN),
  "topic.tag": member((s) => ({ noteId: s.talk.id, title: s.unique("A topic") })),
  "topic.untag": member(async (s, me) => {
    const { id } = await newNote(s);
    await me.call("topic.tag", { noteId: id, title: s.topic.title });
    return { noteId: id, topicId: s.topic.id };
  }),
  "webhook.create": organiser((s) => ({ service: "slack", url: s.chatUrl })),
  "webhook.delete": organiser((s) => idOf(newWebhook(s))),
  "webhook.restore": organiser((s, me) => after(me, "webhook.delete", newWebhook(s))),
  "webhook.test": organiser((s) => idOf(newWebhook(s))),
  "webhook.update": organiser(async (s) => ({ ...(await idOf(newWebhook(s))), hearsRequests: true })),
  "welcome.close": guest(),
};

export const EXAMPLES = { ...READS, ...WRITES };
