import { getOverview } from "../overview/read";
import { getTopic, listTopics } from "./read";
import { addReadings, moveReading, restoreReading, updateReading } from "./reading-list";
import { tagNote, untagNote } from "./tags";
import { getTicks } from "./ticks";

export const topicOperations = {
  "overview.get": getOverview,
  "reading.add": addReadings,
  "reading.move": moveReading,
  "reading.restore": restoreReading,
  "reading.ticks": getTicks,
  "reading.update": updateReading,
  "topic.get": getTopic,
  "topic.list": listTopics,
  "topic.tag": tagNote,
  "topic.untag": untagNote,
};
