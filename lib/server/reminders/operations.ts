import { listOverdue } from "./agenda";
import { getReminderSettings, updateReminderSettings } from "./remind";

export const reminderOperations = {
  "overdue.list": listOverdue,
  "reminders.get": getReminderSettings,
  "reminders.update": updateReminderSettings,
};
