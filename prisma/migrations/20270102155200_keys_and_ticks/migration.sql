-- AlterTable
ALTER TABLE "Paper" ADD COLUMN     "citationKey" TEXT,
ADD COLUMN     "keywords" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "ReadingTick" (
    "entryId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "isRead" BOOLEAN NOT NULL,

    CONSTRAINT "ReadingTick_pkey" PRIMARY KEY ("entryId","personId")
);

-- CreateIndex
CREATE INDEX "ReadingTick_personId_idx" ON "ReadingTick"("personId");

-- AddForeignKey
ALTER TABLE "ReadingTick" ADD CONSTRAINT "ReadingTick_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "ReadingEntry"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReadingTick" ADD CONSTRAINT "ReadingTick_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
