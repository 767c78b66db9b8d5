-- AlterTable
ALTER TABLE "Import" ADD COLUMN     "dropped" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "ImportedName" (
    "id" TEXT NOT NULL,
    "importId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "personId" TEXT NOT NULL,

    CONSTRAINT "ImportedName_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ImportedName_importId_idx" ON "ImportedName"("importId");

-- AddForeignKey
ALTER TABLE "ImportedName" ADD CONSTRAINT "ImportedName_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportedName" ADD CONSTRAINT "ImportedName_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;
