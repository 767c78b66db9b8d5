import { accessOperations } from "./access/operations";
import { backupOperations } from "./backup/operations";
import { binOperations } from "./bin/operations";
import { discussionOperations } from "./discussion/operations";
import { fileOperations } from "./files/operations";
import { importOperations } from "./imports/operations";
import { labOperations } from "./lab/operations";
import { liveOperations } from "./live/operations";
import { meetingOperations } from "./meeting/operations";
import { mergingOperations } from "./merging/operations";
import { noteOperations } from "./notes/operations";
import { noticeOperations } from "./notices/operations";
import { paperOperations } from "./papers/operations";
import { peopleOperations } from "./people/operations";
import { readerOperations } from "./reader/operations";
import { relatedOperations } from "./related/operations";
import { reminderOperations } from "./reminders/operations";
import { scheduleOperations } from "./schedule/operations";
import { searchOperations } from "./search/operations";
import { sessionOperations } from "./sessions/operations";
import { topicOperations } from "./topics/operations";
import { typingOperations } from "./typing/operations";
import type { z } from "zod";
import type { OpenOperation, Operation, ResultOf } from "@/lib/platform/operation";

/** Every operation, by its name in the JSON API. */
export const operations = {
  ...accessOperations,
  ...backupOperations,
  ...binOperations,
  ...discussionOperations,
  ...fileOperations,
  ...importOperations,
  ...labOperations,
  ...liveOperations,
  ...meetingOperations,
  ...mergingOperations,
  ...noteOperations,
  ...noticeOperations,
  ...paperOperations,
  ...peopleOperations,
  ...readerOperations,
  ...relatedOperations,
  ...reminderOperations,
  ...scheduleOperations,
  ...searchOperations,
  ...sessionOperations,
  ...topicOperations,
  ...typingOperations,
};

export const operationNamed = (name: string) =>
  Object.hasOwn(operations, name)
    ? (operations[name as OperationName] as Operation | OpenOperation)
    : undefined;

export type OperationName = keyof typeof operations;
export type OperationInput<Name extends OperationName> = z.input<(typeof operations)[Name]["input"]>;
export type OperationResult<Name extends OperationName> = ResultOf<(typeof operations)[Name]>;
