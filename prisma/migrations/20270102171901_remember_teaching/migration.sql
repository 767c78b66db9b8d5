-- AlterTable
ALTER TABLE "Import" ADD COLUMN     "teaching" JSONB;
