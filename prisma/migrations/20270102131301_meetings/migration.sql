-- AlterTable
ALTER TABLE "Question" ADD COLUMN     "discussedAt" TIMESTAMPTZ(3),
ADD COLUMN     "isAloud" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Takeaway" ADD COLUMN     "assigneeId" TEXT,
ADD COLUMN     "doneAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "Meeting" (
    "sessionId" TEXT NOT NULL,
    "leaderId" TEXT NOT NULL,
    "place" JSONB,
    "cameUp" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "seconds" INTEGER NOT NULL DEFAULT 0,
    "runningSince" TIMESTAMPTZ(3),
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),
    "recappedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Meeting_pkey" PRIMARY KEY ("sessionId")
);

-- CreateIndex
CREATE INDEX "Takeaway_assigneeId_idx" ON "Takeaway"("assigneeId");

-- AddForeignKey
ALTER TABLE "Takeaway" ADD CONSTRAINT "Takeaway_assigneeId_fkey" FOREIGN KEY ("assigneeId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Meeting" ADD CONSTRAINT "Meeting_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Meeting" ADD CONSTRAINT "Meeting_leaderId_fkey" FOREIGN KEY ("leaderId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
