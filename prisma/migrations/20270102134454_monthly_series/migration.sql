-- AlterTable
ALTER TABLE "Series" ADD COLUMN     "weeksOfMonth" INTEGER[] DEFAULT ARRAY[]::INTEGER[];
