import { addAbsence, listAbsences, removeAbsence } from "./absences";
import { addBreak, listBreaks, removeBreak } from "./breaks";
import { exportSession, linkCalendar, listCalendars, readCalendar, revokeCalendar } from "./calendar";
import { acceptOffer, offerSwap, withdrawOffer } from "./offers";
import { cancelSession } from "./cancel";
import { countTurns, getSchedule } from "./overview";
import { planSeries, previewPlan } from "./plan";
import { clearSeries, deleteSeries, deleteSession } from "./remove";
import { applyRepair, dismissRepair, listRepairs } from "./repair";
import { previewRestore, restoreSession } from "./restore";
import { createSeries, listNewcomers, listSeries, updateSeries } from "./series";
import { createSession, listSessions, updateSession } from "./sessions";
import { previewShift } from "./shift";
import { getTurn, listOffers } from "./swaps";
import { assignTalk, moveTalk, signUp, swapTalks } from "./talks";

export const scheduleOperations = {
  "absence.add": addAbsence,
  "absence.list": listAbsences,
  "absence.remove": removeAbsence,
  "break.add": addBreak,
  "break.list": listBreaks,
  "break.remove": removeBreak,
  "calendar.link": linkCalendar,
  "calendar.list": listCalendars,
  "calendar.read": readCalendar,
  "calendar.revoke": revokeCalendar,
  "calendar.session": exportSession,
  "note.assign": assignTalk,
  "note.move": moveTalk,
  "note.swap": swapTalks,
  "repair.apply": applyRepair,
  "repair.dismiss": dismissRepair,
  "repair.list": listRepairs,
  "schedule.get": getSchedule,
  "schedule.turn": getTurn,
  "schedule.turns": countTurns,
  "series.clear": clearSeries,
  "series.create": createSeries,
  "series.delete": deleteSeries,
  "series.list": listSeries,
  "series.newcomers": listNewcomers,
  "series.plan": planSeries,
  "series.previewPlan": previewPlan,
  "series.update": updateSeries,
  "session.cancel": cancelSession,
  "session.create": createSession,
  "session.delete": deleteSession,
  "session.list": listSessions,
  "session.previewRestore": previewRestore,
  "session.previewShift": previewShift,
  "session.restore": restoreSession,
  "session.signUp": signUp,
  "session.update": updateSession,
  "swap.accept": acceptOffer,
  "swap.list": listOffers,
  "swap.offer": offerSwap,
  "swap.withdraw": withdrawOffer,
};
