import { content, joined, nameOnly, NOT_ON_A_NOTE, ownScope } from "./describe";

export const noteContent = [
  content("Note", {
    markdown: { summary: ownScope },
    bin: { kind: "note", label: ["title", "summary"] },
    // A look-up retitles a note. When a person does, their revision shows it.
    automatic: { columns: ["title", "language", "version", "updatedAt"] },
    search: {
      select: { title: true, summaryText: true },
      passages: ({ title, summaryText }) => [
        { kind: "title", text: title ?? "" },
        { kind: "summary", text: summaryText },
      ],
    },
    export: {
      as: "notes",
      select: { id: true, kind: true, title: true, summary: true, slidesUrl: true, recordingUrl: true },
      value: ({ id, kind, title, summary, slidesUrl, recordingUrl }) => ({
        ...{ id, kind, title, date: null, summary },
        slides: slidesUrl ?? undefined,
        recording: recordingUrl ?? undefined,
      }),
    },
  }),

  content("Presenter", {
    partOf: "note",
    orderBy: "position",
    search: {
      select: { person: { select: { id: true, name: true, aliases: true } } },
      passages: ({ person }) => [{ kind: "presenters", text: joined(person.name, ...person.aliases) }],
    },
    export: { as: "presenters", select: { person: nameOnly }, value: ({ person }) => person.name },
  }),

  content("Attachment", {
    partOf: "note",
    orderBy: "createdAt",
    bin: { kind: "file", label: ["name"] },
    search: null,
    export: { as: "files", select: { id: true, name: true }, value: (file) => file },
  }),

  content("Revision", { ...NOT_ON_A_NOTE, automatic: { rows: `t."authorId" IS NULL` } }),
  content("Coauthor", NOT_ON_A_NOTE),
];
