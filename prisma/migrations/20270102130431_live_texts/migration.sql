-- AlterTable
ALTER TABLE "Revision" ADD COLUMN     "firstVersion" INTEGER;

-- CreateTable
CREATE TABLE "RevisionStep" (
    "noteId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "title" TEXT,
    "back" JSONB NOT NULL,

    CONSTRAINT "RevisionStep_pkey" PRIMARY KEY ("noteId","version")
);

-- CreateTable
CREATE TABLE "Coauthor" (
    "noteId" TEXT NOT NULL,
    "firstVersion" INTEGER NOT NULL,
    "personId" TEXT NOT NULL,

    CONSTRAINT "Coauthor_pkey" PRIMARY KEY ("noteId","firstVersion","personId")
);

-- CreateTable
CREATE TABLE "LiveText" (
    "key" TEXT NOT NULL,
    "noteId" TEXT,
    "questionId" TEXT,
    "seq" INTEGER NOT NULL,
    "headId" TEXT NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,
    "text" TEXT NOT NULL,
    "textSeq" INTEGER NOT NULL,
    "stored" TEXT NOT NULL,
    "typedSeq" INTEGER NOT NULL DEFAULT 0,
    "savedSeq" INTEGER NOT NULL DEFAULT 0,
    "triedSeq" INTEGER NOT NULL DEFAULT 0,
    "problem" JSONB,
    "sittingFrom" TEXT,

    CONSTRAINT "LiveText_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "LiveChange" (
    "key" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "writerId" TEXT,
    "authorId" TEXT,
    "changes" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LiveChange_pkey" PRIMARY KEY ("key","seq")
);

-- CreateIndex
CREATE INDEX "LiveText_noteId_idx" ON "LiveText"("noteId");

-- CreateIndex
CREATE INDEX "LiveText_questionId_idx" ON "LiveText"("questionId");

-- AddForeignKey
ALTER TABLE "RevisionStep" ADD CONSTRAINT "RevisionStep_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Coauthor" ADD CONSTRAINT "Coauthor_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Coauthor" ADD CONSTRAINT "Coauthor_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LiveText" ADD CONSTRAINT "LiveText_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LiveText" ADD CONSTRAINT "LiveText_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "Question"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LiveChange" ADD CONSTRAINT "LiveChange_key_fkey" FOREIGN KEY ("key") REFERENCES "LiveText"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LiveChange" ADD CONSTRAINT "LiveChange_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;
