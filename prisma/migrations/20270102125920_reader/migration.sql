-- CreateEnum
CREATE TYPE "PdfState" AS ENUM ('pending', 'ready', 'encrypted', 'damaged', 'tooLong');

-- AlterTable
ALTER TABLE "Paper" ADD COLUMN     "fetchFailedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Question" ADD COLUMN     "isComment" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "PaperFile" (
    "id" TEXT NOT NULL,
    "serial" SERIAL NOT NULL,
    "paperId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "uploaderId" TEXT,
    "state" "PdfState" NOT NULL DEFAULT 'pending',
    "pageCount" INTEGER NOT NULL DEFAULT 0,
    "width" INTEGER NOT NULL DEFAULT 0,
    "height" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deletedAt" TIMESTAMPTZ(3),

    CONSTRAINT "PaperFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PaperPage" (
    "fileId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "runs" JSONB NOT NULL,
    "words" TEXT NOT NULL,

    CONSTRAINT "PaperPage_pkey" PRIMARY KEY ("fileId","number")
);

-- CreateTable
CREATE TABLE "Mark" (
    "id" TEXT NOT NULL,
    "paperId" TEXT NOT NULL,
    "questionId" TEXT,
    "isPrivate" BOOLEAN NOT NULL,
    "ownerId" TEXT,
    "quote" TEXT,
    "note" TEXT NOT NULL DEFAULT '',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Mark_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MarkPlace" (
    "markId" TEXT NOT NULL,
    "fileId" TEXT NOT NULL,
    "rects" JSONB NOT NULL,
    "isOriginal" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "MarkPlace_pkey" PRIMARY KEY ("markId","fileId")
);

-- CreateIndex
CREATE INDEX "PaperFile_paperId_idx" ON "PaperFile"("paperId");

-- CreateIndex
CREATE UNIQUE INDEX "Mark_questionId_key" ON "Mark"("questionId");

-- CreateIndex
CREATE INDEX "Mark_paperId_idx" ON "Mark"("paperId");

-- CreateIndex
CREATE INDEX "MarkPlace_fileId_idx" ON "MarkPlace"("fileId");

-- AddForeignKey
ALTER TABLE "PaperFile" ADD CONSTRAINT "PaperFile_paperId_fkey" FOREIGN KEY ("paperId") REFERENCES "Paper"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PaperFile" ADD CONSTRAINT "PaperFile_uploaderId_fkey" FOREIGN KEY ("uploaderId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PaperPage" ADD CONSTRAINT "PaperPage_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "PaperFile"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mark" ADD CONSTRAINT "Mark_paperId_fkey" FOREIGN KEY ("paperId") REFERENCES "Paper"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mark" ADD CONSTRAINT "Mark_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "Question"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mark" ADD CONSTRAINT "Mark_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MarkPlace" ADD CONSTRAINT "MarkPlace_markId_fkey" FOREIGN KEY ("markId") REFERENCES "Mark"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MarkPlace" ADD CONSTRAINT "MarkPlace_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "PaperFile"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Search looks pages up by their words. Statistics on this index would have every page's words parsed again.
CREATE INDEX "PaperPage_words_idx" ON "PaperPage" USING gin (to_tsvector('simple', words)) WITH (gin_pending_list_limit = 128);
ALTER INDEX "PaperPage_words_idx" ALTER COLUMN 1 SET STATISTICS 0;
-- Narrow rows, so that a word that is on every page reads little.
ALTER TABLE "PaperPage" SET (toast_tuple_target = 128);
