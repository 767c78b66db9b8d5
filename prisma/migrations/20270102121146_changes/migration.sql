-- DropIndex
DROP INDEX "Note_changeClock_idx";

-- AlterTable
ALTER TABLE "Note" DROP COLUMN "changeClock";

-- CreateTable
CREATE TABLE "Change" (
    "subject" TEXT NOT NULL,
    "clock" INTEGER NOT NULL,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("subject")
);

-- CreateIndex
CREATE INDEX "Change_clock_idx" ON "Change"("clock");
