// A small filled lab for the examples to run against. It is made through operations alone, so it can be set up
// in a test's own process or over HTTP.
//
// A client acts as one person: { id, email, call(operation, input), attach(noteId, name, text), uploadPdf(paperId, bytes),
// upload(text), signIn() }.
import { pdfOf, TIDES } from "../reader/testing/pdfs";

export const STAGE_PASSWORD = "a password for the stage";

const SUMMARY =
  "## Method\n\nAttention weighs values by $\\mathrm{softmax}(QK^\\top)$. See [[Stage topic]].\n\n注意力机制。";

export const lastSegment = (url) => url.split("/").at(-1);

/** `connect({ id, email })` gives a client for someone whose password is STAGE_PASSWORD. */
export async function setStage({ organiser: founder, connect, chatUrl }) {
  const { call } = founder;
  const { today } = await call("lab.get");
  const day = (offset) => new Date(Date.parse(today) + offset * 86_400_000).toISOString().slice(0, 10);
  let serial = 0;
  const unique = (text) => `${text}-${++serial}`;

  async function newPerson(role = "member") {
    const email = `${unique(role)}@stage.example`;
    return { email, ...(await call("person.create", { name: unique("Stage person"), email, role })) };
  }
  const linkFor = async ({ id }) => lastSegment((await call("person.invite", { id })).url);
  async function newClient(role) {
    const person = await newPerson(role);
    await call("link.redeem", { token: await linkFor(person), password: STAGE_PASSWORD });
    return connect(person);
  }
  const people = {
    guest: await newClient("guest"),
    member: await newClient("member"),
    organiser: await newClient("organiser"),
  };
  const colleague = await newClient("member");

  const seriesInput = (memberIds = [people.member.id, colleague.id]) => ({
    name: unique("Stage series"),
    weekday: 3,
    time: "16:00",
    minutes: 60,
    timeZone: "Asia/Tokyo",
    memberIds,
  });
  const newSeries = (memberIds) => call("series.create", seriesInput(memberIds));
  async function newTerm() {
    const { id } = await newSeries();
    const { items } = await call("series.plan", { seriesId: id, from: day(1), to: day(28) });
    return { id, sessions: items };
  }
  const newSession = (offset = 10) => call("session.create", { date: day(offset) });
  const newTalk = async (presenter, offset) =>
    call("note.create", { sessionId: (await newSession(offset)).id, presenterIds: [presenter.id] });
  const newPaper = async () =>
    (await call("paper.add", { text: `A study of ${unique("stage")} lighting` })).items[0];

  const topic = await call("note.create", { kind: "topic", title: "Stage topic" });
  const session = await newSession(-1);
  const talk = await call("note.create", {
    sessionId: session.id,
    paper: "Vaswani, A., & Shazeer, N. (2017). Attention is all you need. NeurIPS.",
    presenterIds: [people.member.id],
    summary: SUMMARY,
  });
  const question = await colleague.call("question.ask", { noteId: talk.id, body: "Why scale the scores?" });
  const comment = await colleague.call("comment.add", { questionId: question.id, body: "For the gradient." });
  await colleague.call("takeaway.add", { noteId: talk.id, body: "Order has to be encoded." });
  await call("topic.tag", { noteId: talk.id, title: topic.title });
  const file = await founder.attach(talk.id, "slides.txt", "Slide one");
  const term = await newTerm();
  const pdf = await founder.uploadPdf(talk.paper.id, await pdfOf(TIDES));
  const box = { paperId: talk.paper.id, rects: [{ page: 1, x: 0.1, y: 0.1, width: 0.5, height: 0.1 }] };
  const boxed = await colleague.call("mark.ask", { ...box, body: "What is in this figure?" });
  const cancelledSession = await call("session.cancel", { id: (await newSession(40)).id });

  return {
    ...{ people, colleague, founder, chatUrl, day, unique, linkFor, seriesInput },
    ...{ newClient, newPerson, newSeries, newTerm, newSession, newTalk, newPaper },
    ...{
      topic,
      session,
      talk,
      paper: talk.paper,
      question,
      comment,
      file,
      pdf,
      boxed,
      term,
      cancelledSession,
    },
    turn: term.sessions[0].talks[0],
    year: Number(session.date.slice(0, 4)),
  };
}
