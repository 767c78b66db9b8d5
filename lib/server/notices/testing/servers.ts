// A real SMTP server and a stand-in for the chat services, both on loopback.
import { once } from "node:events";
import http from "node:http";
import { json } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

export const MAIL_PASSWORD = "p@ss/word";

/**
 * Collects what it is sent in `mails`. Status codes put in `refusals` answer the next recipients, `confirm(mail)`
 * can hold back the reply to a message, and `accessToken` is the OAuth token that it takes.
 */
export async function startMailServer(options = {}) {
  const smtp = { mails: [], refusals: [], confirm: (_mail) => null, accessToken: null };
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    authMethods: ["PLAIN", "LOGIN", "XOAUTH2"],
    onAuth({ username, password, accessToken }, _session, done) {
      const isRight = accessToken ? accessToken === smtp.accessToken : password === MAIL_PASSWORD;
      done(isRight ? null : new Error("Authentication unsuccessful"), { user: username });
    },
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) =>
      done(
        smtp.refusals.length ? Object.assign(new Error("No"), { responseCode: smtp.refusals.shift() }) : null,
      ),
    async onData(stream, { envelope, user, secure }, done) {
      const parsed = await PostalMime.parse(Buffer.concat(await stream.toArray()));
      const mail = {
        ...parsed,
        user,
        isSecure: secure,
        recipients: envelope.rcptTo.map(({ address }) => address),
      };
      smtp.mails.push(mail);
      await smtp.confirm(mail);
      done();
    },
    ...options,
  });
  // A client that distrusts the certificate hangs up.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve));
  return Object.assign(smtp, { url: `smtp://127.0.0.1:${server.server.address().port}`, close });
}

/** Which backslashes Mattermost's Markdown takes off, what it links, and what it would read as markup. */
const MATTERMOST =
  /\\([`*{}[\]()#+.!_>|~-]|\\(?!\w))|<(https?:[^ >]+)>|&#(\d+);|(\$[^$\n]+\$|&\w+;|^=+$|[*`~[])/gm;

const shownByMattermost = (text) =>
  text.replace(MATTERMOST, (_whole, escaped, address, entity) => {
    if (address) return `<a>${address}</a>`;
    return escaped ?? (entity ? String.fromCharCode(entity) : "<markup>");
  });

const SUCCESS = {
  feishu: '{"code":0}',
  dingtalk: '{"errcode":0}',
  wecom: '{"errcode":0}',
  discord: '{"id":"1"}',
};

/** Answers /SERVICE/… as that service does. Functions put in `replies` answer the next requests instead. */
export async function startChatServer() {
  const posts = [];
  const replies = [];
  const server = http.createServer(async (request, response) => {
    const service = request.url.split("/")[1];
    const body = await json(request);
    const card = body.attachments?.[0].content.body.map(({ inlines }) => inlines[0].text).join("\n");
    const text = card ?? body.content?.text ?? body.text?.content ?? body.content ?? body.text;
    posts.push({ service, text, ...(service === "mattermost" && { shown: shownByMattermost(text) }) });
    if (replies.length) replies.shift()(response);
    else response.end(SUCCESS[service] ?? "ok");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => (server.closeAllConnections(), new Promise((resolve) => server.close(resolve)));
  return { urlFor: (service) => `${origin}/${service}/s3cret`, posts, replies, close };
}
