-- AlterTable
ALTER TABLE "Note" ADD COLUMN     "recordingUrl" TEXT,
ADD COLUMN     "slidesUrl" TEXT;

-- CreateTable
CREATE TABLE "Portrait" (
    "id" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "mediaType" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,

    CONSTRAINT "Portrait_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Portrait_personId_key" ON "Portrait"("personId");

-- AddForeignKey
ALTER TABLE "Portrait" ADD CONSTRAINT "Portrait_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;
