import { withQuery } from "../paths";

export const schedulePaths = {
  newSeries: "/schedule/series/new",
  series: (id: string) => `/schedule/series/${id}`,
  plan: (seriesId?: string) => withQuery("/schedule/plan", { series: seriesId }),
  newSession: "/schedule/sessions/new",
  session: (id: string) => `/schedule/sessions/${id}`,
  cancel: (id: string) => `/schedule/sessions/${id}/cancel`,
  restore: (id: string) => `/schedule/sessions/${id}/restore`,
  newTalk: (sessionId: string) => withQuery("/schedule/talks/new", { session: sessionId }),
  talk: (id: string) => `/schedule/talks/${id}`,
  calendarFile: (sessionId: string) => `/calendar/sessions/${sessionId}`,
  feeds: "/settings/notifications#calendar",
};
