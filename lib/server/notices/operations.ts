import { chooseMail, forgotPassword, getMailChoices, testMail } from "./account-mail";
import { dismissFailures, listFailures, retryFailures } from "./failures";
import { countUnread, listInbox, markRead } from "./inbox";
import {
  createWebhook,
  deleteWebhook,
  listWebhooks,
  restoreWebhook,
  testWebhook,
  updateWebhook,
} from "./webhooks";

export const noticeOperations = {
  "delivery.dismiss": dismissFailures,
  "delivery.failures": listFailures,
  "delivery.retry": retryFailures,
  "inbox.list": listInbox,
  "inbox.markRead": markRead,
  "inbox.unread": countUnread,
  "mail.choices": getMailChoices,
  "mail.choose": chooseMail,
  "mail.test": testMail,
  "password.forgot": forgotPassword,
  "webhook.create": createWebhook,
  "webhook.delete": deleteWebhook,
  "webhook.list": listWebhooks,
  "webhook.restore": restoreWebhook,
  "webhook.test": testWebhook,
  "webhook.update": updateWebhook,
};
