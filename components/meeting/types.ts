import type { ResultOfCall } from "@/components/ui/call";

export type MeetingState = ResultOfCall<"meeting.get">;
export type Agenda = ResultOfCall<"meeting.agenda">;
export type Talk = Agenda["talks"][number];
export type Question = Talk["questions"][number];
export type Takeaway = Talk["takeaways"][number];
