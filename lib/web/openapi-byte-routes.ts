// The routes whose body or result is a file, which the list of operations therefore lacks.
import { z } from "zod";
import { EXPORT_FORMATS } from "@/lib/core/papers/formats";
import { downloadBackup } from "@/lib/server/backup/operations";
import { exportLab } from "@/lib/server/export/archive";
import { exportSchedule } from "@/lib/server/export/schedule";
import { attachFile, locateFile } from "@/lib/server/files/attachments";
import { locateOriginal } from "@/lib/server/imports/history";
import { uploadLog } from "@/lib/server/imports/uploads";
import type { OpenOperation, Operation } from "@/lib/platform/operation";
import { exportPapers } from "@/lib/server/papers/export";
import { locatePortrait, setPortrait } from "@/lib/server/people/portraits";
import { downloadMarked } from "@/lib/server/reader/marked-pdf";
import { locatePicture } from "@/lib/server/reader/pictures";
import { locatePdf, uploadPdf } from "@/lib/server/reader/versions";
import { exportSession, readCalendar } from "@/lib/server/schedule/calendar";

export interface ByteRoute extends Pick<Operation | OpenOperation, "summary" | "role"> {
  path: string;
  query?: Record<string, z.ZodType>;
  /** The media type of a download. An upload has none. */
  gives?: string;
}

const { noteId, name } = attachFile.input.shape;
const list = z.string().optional().describe("The `list` of `paper.export`, as JSON.");

export const BYTE_ROUTES: ByteRoute[] = [
  {
    ...attachFile,
    path: "/api/files",
    summary: "Attach a file to a note or, with `paperId`, make a PDF that paper's current version.",
    query: { noteId: noteId.optional(), paperId: uploadPdf.input.shape.paperId.optional(), name },
  },
  { ...locatePdf, path: "/pdfs/{id}/{name}", gives: "application/pdf" },
  { ...downloadMarked, path: "/pdfs/{id}/with/marks", gives: "application/pdf" },
  { ...locatePicture, path: "/pictures/{kind}/{id}", gives: "image/*" },
  { ...setPortrait, path: "/api/portrait" },
  { ...locatePortrait, path: "/pictures/person/{id}", gives: "image/*" },
  { ...locateFile, path: "/files/{id}/{name}", gives: "*/*", summary: "Download an attachment." },
  { ...uploadLog, path: "/api/imports" },
  {
    ...locateOriginal,
    path: "/api/imports/{id}",
    gives: "*/*",
    summary: "Download a file that was imported.",
  },
  { ...exportLab, path: "/api/export", gives: "application/zip" },
  { ...exportSchedule, path: "/api/export/schedule", gives: "text/csv", query: exportSchedule.input.shape },
  {
    ...exportPapers,
    path: "/papers/export",
    gives: "*/*",
    query: { format: z.enum(Object.keys(EXPORT_FORMATS)), list },
  },
  { ...downloadBackup, path: "/backups/{name}", gives: "*/*", summary: "Download a backup." },
  { ...exportSession, path: "/calendar/sessions/{id}", gives: "text/calendar" },
  {
    ...readCalendar,
    path: "/calendar/{file}",
    gives: "text/calendar",
    summary: "Read the feed that `calendar.link` gave.",
  },
];
