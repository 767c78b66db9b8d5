import { getAgenda, getWriteUp } from "./agenda";
import { endMeeting, leadMeeting, setTimer, showOnStage } from "./lead";
import { getMeeting } from "./state";

export const meetingOperations = {
  "meeting.agenda": getAgenda,
  "meeting.end": endMeeting,
  "meeting.get": getMeeting,
  "meeting.lead": leadMeeting,
  "meeting.show": showOnStage,
  "meeting.timer": setTimer,
  "meeting.writeUp": getWriteUp,
};
