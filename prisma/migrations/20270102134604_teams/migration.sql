-- AlterEnum
ALTER TYPE "ChatService" ADD VALUE 'teams';
