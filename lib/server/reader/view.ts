import type { Rect } from "@/lib/core/reader/geometry";
import type { Prisma } from "@/lib/platform/db/types";
import type { Actor } from "@/lib/platform/operation";

/** The one rule for who sees a mark: its owner, or everyone while its question is not in the bin. */
export const visibleTo = ({ id }: Pick<Actor, "id">) =>
  ({
    OR: [{ ownerId: id }, { question: { deletedAt: null, note: { deletedAt: null } } }],
  }) satisfies Prisma.MarkWhereInput;

export const markSelect = {
  id: true,
  questionId: true,
  quote: true,
  note: true,
  isPrivate: true,
  places: { select: { fileId: true, rects: true }, orderBy: { file: { serial: "desc" } } },
} satisfies Prisma.MarkSelect;

/** A mark as it stands in one version. A thread's goes by the id of its question.
 * If it has no place there, `foundIn` is the newest version in which it has. */
export function toMark(
  { id, questionId, quote, note, isPrivate, places }: Prisma.MarkGetPayload<{ select: typeof markSelect }>,
  fileId?: string,
) {
  const placed = places
    .map((place) => ({ ...place, rects: place.rects as Rect[] }))
    .filter(({ rects }) => rects.length);
  const rects = placed.find((place) => place.fileId === fileId)?.rects ?? [];
  return {
    id: questionId ?? id,
    quote,
    note,
    isPrivate,
    rects,
    page: rects[0]?.page ?? null,
    wasLookedFor: places.some((place) => place.fileId === fileId),
    foundIn: rects.length ? null : (placed[0]?.fileId ?? null),
  };
}
