-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "slotsBeforeImport" INTEGER;
