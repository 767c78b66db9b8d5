-- AlterEnum
ALTER TYPE "AuditAction" ADD VALUE 'erased';

-- AlterTable
ALTER TABLE "Paper" ADD COLUMN     "deletedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Webhook" ADD COLUMN     "deletedAt" TIMESTAMPTZ(3);

-- An imported note's state covers more now. It is worked out anew for each note that nobody has touched: its old
-- state still matches, and its session has not been revised since, which is the one trace of a change of presenter.
-- Every other note keeps a state that matches nothing, so undoing its import leaves it.
SET LOCAL TIME ZONE 'UTC';

WITH old AS (
  SELECT n.id, n.version, n."sessionId",
    (SELECT count(*)::int FROM "Presenter" WHERE "noteId" = n.id) AS presenters,
    (SELECT count(*)::int FROM "NotePaper" WHERE "noteId" = n.id) AS papers,
    (SELECT count(*)::int FROM "Attachment" WHERE "noteId" = n.id) AS attachments,
    (SELECT count(*)::int FROM "TopicTag" WHERE "noteId" = n.id) AS topics,
    (SELECT count(*)::int FROM "TopicTag" WHERE "topicId" = n.id) AS tagged,
    (SELECT count(*)::int FROM "SwapOffer" WHERE "noteId" = n.id) AS offers,
    (SELECT md5(string_agg(concat(id, body), '' ORDER BY id COLLATE "C")) FROM "Takeaway" WHERE "noteId" = n.id) AS takeaways,
    (SELECT md5(string_agg(concat(id, section, title, url, remark, "readAt" IS NULL), '' ORDER BY id COLLATE "C"))
      FROM "ReadingEntry" WHERE "topicId" = n.id) AS reading,
    (SELECT md5(string_agg(concat(q.id, q.body, q.pointer, q.answer,
        (SELECT count(*) FROM "Second" WHERE "questionId" = q.id),
        (SELECT string_agg(concat(id, body), '' ORDER BY id COLLATE "C") FROM "Comment" WHERE "questionId" = q.id)
      ), '' ORDER BY q.id COLLATE "C")) FROM "Question" q WHERE q."noteId" = n.id) AS questions
  FROM "Note" n WHERE n.id IN (SELECT "noteId" FROM "ImportedNote")
), parts (note, fields) AS (
  SELECT id, to_jsonb(t) - '{title,language,version,updatedAt}'::text[] FROM "Note" t
  UNION ALL SELECT n.id, jsonb_build_object('date', s.date, 'cancelledAt', s."cancelledAt")
    FROM "Note" n JOIN "Session" s ON s.id = n."sessionId"
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "Presenter" t
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "NotePaper" t
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "Revision" t WHERE "authorId" IS NOT NULL
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "Attachment" t
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "Question" t
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "Comment" t JOIN "Question" q ON q.id = t."questionId"
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "Second" t JOIN "Question" q ON q.id = t."questionId"
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "Takeaway" t
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "SwapOffer" t
  UNION ALL SELECT "noteId", to_jsonb(t) FROM "TopicTag" t
  UNION ALL SELECT "topicId", to_jsonb(t) FROM "TopicTag" t
  UNION ALL SELECT "topicId", to_jsonb(t) FROM "ReadingEntry" t
), new AS (
  SELECT note, md5(string_agg(hash, '' ORDER BY hash COLLATE "C")) AS state FROM (
    SELECT note, md5((
      SELECT jsonb_object_agg(key, value) FROM jsonb_each(fields - '{summaryHtml,bodyHtml,answerHtml}'::text[])
      WHERE value NOT IN ('null', 'false', '0', '""', '[]')
    )::text) AS hash FROM parts WHERE note IN (SELECT "noteId" FROM "ImportedNote")
  ) hashed GROUP BY note
)
UPDATE "ImportedNote" entry SET state = new.state
FROM old JOIN new ON new.note = old.id LEFT JOIN "Session" s ON s.id = old."sessionId", "Import" import
WHERE entry."noteId" = old.id AND import.id = entry."importId"
  AND entry.state = left(translate(encode(sha256(convert_to(row_to_json(old)::text, 'UTF8')), 'base64'), '+/', '-_'), 16)
  AND (s.id IS NULL OR s."updatedAt" <= import."createdAt");
