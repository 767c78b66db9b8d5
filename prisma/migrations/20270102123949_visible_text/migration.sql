-- AlterTable
ALTER TABLE "Note" ADD COLUMN     "summaryText" TEXT NOT NULL DEFAULT '';

-- Until each note is rendered again.
UPDATE "Note" SET "summaryText" = summary;
