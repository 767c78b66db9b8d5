-- A place becomes a room and a call link, split as lib/core/schedule/place.ts splits it.
ALTER TABLE "Series" RENAME COLUMN "place" TO "room";
ALTER TABLE "Series" ADD COLUMN "callUrl" TEXT;
ALTER TABLE "Session" RENAME COLUMN "place" TO "room";
ALTER TABLE "Session" ADD COLUMN "callUrl" TEXT, ADD COLUMN "slots" INTEGER;

DO $$
DECLARE holder text;
BEGIN
  FOREACH holder IN ARRAY ARRAY['Series', 'Session'] LOOP
    EXECUTE format('UPDATE %I SET "callUrl" = substring(room FROM $1) WHERE room ~ $1', holder)
      USING '(?i)https?://[^\s　<>"（），、；。]*[^\s　<>"（），、；。.,;)\]]';
    EXECUTE format(
      'UPDATE %I SET room = nullif(btrim(regexp_replace(regexp_replace(
         overlay(room PLACING $1 FROM strpos(room, "callUrl") FOR length("callUrl")), $2, $1, $3), $4, $5, $3), $6), $1)
       WHERE "callUrl" IS NOT NULL', holder)
      USING '', '[(（<[] *[)）>\]]', 'g', ' +', ' ', ' /|,;:·、，；：／-';
  END LOOP;

  -- An abbreviation becomes the zone that it was being read as.
  FOREACH holder IN ARRAY ARRAY['Lab', 'Person', 'Series', 'Session'] LOOP
    EXECUTE format('UPDATE %I SET "timeZone" = $1 ->> upper("timeZone") WHERE $1 ->> upper("timeZone") IS NOT NULL', holder)
      USING '{
        "ACT": "Australia/Darwin", "AET": "Australia/Sydney", "AGT": "America/Argentina/Buenos_Aires",
        "ART": "Africa/Cairo", "AST": "America/Anchorage", "BET": "America/Sao_Paulo", "BST": "Asia/Dhaka",
        "CAT": "Africa/Maputo", "CNT": "America/St_Johns", "CST": "America/Chicago", "CTT": "Asia/Shanghai",
        "EAT": "Africa/Nairobi", "ECT": "Europe/Paris", "IET": "America/Indiana/Indianapolis",
        "IST": "Asia/Kolkata", "JST": "Asia/Tokyo", "MIT": "Pacific/Apia", "NET": "Asia/Yerevan",
        "NST": "Pacific/Auckland", "PLT": "Asia/Karachi", "PNT": "America/Phoenix", "PRT": "America/Puerto_Rico",
        "PST": "America/Los_Angeles", "SST": "Pacific/Guadalcanal", "VST": "Asia/Ho_Chi_Minh"
      }'::jsonb;
  END LOOP;
END $$;

-- A session of a series gets the series' number of slots, or as many as its talks need.
UPDATE "Session" SET slots = greatest(
  series."talksPerSession",
  (SELECT count(*) FROM "Note" WHERE "sessionId" = "Session".id AND "deletedAt" IS NULL)
) FROM "Series" series WHERE series.id = "Session"."seriesId";

DROP INDEX "Session_date_id_idx";
CREATE INDEX "Session_date_time_id_idx" ON "Session"("date", "time", "id");

-- A feed's id was its secret. Only the hash stays, so the address goes on working.
ALTER TABLE "CalendarFeed" ADD COLUMN "tokenHash" TEXT;
UPDATE "CalendarFeed" SET "tokenHash" = encode(sha256(convert_to(id, 'UTF8')), 'hex'), id = gen_random_uuid();
ALTER TABLE "CalendarFeed" ALTER COLUMN "tokenHash" SET NOT NULL;
DROP INDEX "CalendarFeed_personId_kind_key";
CREATE UNIQUE INDEX "CalendarFeed_tokenHash_key" ON "CalendarFeed"("tokenHash");
CREATE INDEX "CalendarFeed_personId_idx" ON "CalendarFeed"("personId");

ALTER TABLE "Reminder" ADD COLUMN "facts" TEXT;
ALTER TABLE "SwapOffer" ADD COLUMN "askedIds" TEXT[] DEFAULT ARRAY[]::TEXT[];
