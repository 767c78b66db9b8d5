import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ChangeSet } from "@codemirror/state";
import fc from "fast-check";
import { signIn } from "../support/fixtures";
import { expect, test } from "../support/hosting";
import { cookieOf, joinText } from "../support/live";
import { startPostgres } from "../support/postgres";
import { apiClient, createLab, ORGANISER, serve } from "../support/product";

const WORDS = 240;

for (const processCount of [1, 2])
  test(`editors and a script lose no word to cuts and kills, on ${processCount === 1 ? "the embedded database" : "two processes"}`, async ({
    folder,
    afterwards,
    request,
  }) => {
    const postgres = processCount > 1 && (await startPostgres());
    if (postgres) afterwards(postgres.remove);
    const data = path.join(folder, "data");
    const token = await createLab(data, postgres.env);
    const start = () => serve(["start", "--data", data], { env: postgres.env });
    const servers = await Promise.all(Array.from({ length: processCount }, start));
    afterwards(() => Promise.all(servers.map((server) => server.stop())));
    const api = (...call) => apiClient(servers.at(-1).url, token)(...call);
    await signIn({ request }, servers[0].url, ORGANISER.email);
    const cookie = await cookieOf({ cookies: async () => (await request.storageState()).cookies });

    const { id } = await api("note.create", { title: "Together", summary: "Start\n" });
    const seats = [];
    for (let index = 0; index < 6; index++)
      seats.push(await joinText(() => servers[index % processCount].url, cookie, `note:${id}`));
    afterwards(() => seats.forEach((seat) => seat.close()));

    const written = ["Start"];
    const dice = fc.sample(fc.noBias(fc.nat()), { seed: processCount, numRuns: WORDS });
    for (const [count, roll] of dice.entries()) {
      const { writer, send, cut } = seats[roll % seats.length];
      const { from } = writer.text.line(1 + (roll % writer.text.lines));
      writer.type(ChangeSet.of({ from, insert: `w${count}\n` }, writer.text.length));
      written.push(`w${count}`);
      send();
      if (count % 17 === 0) cut();
      if (count % 30 === 10) {
        const { version, summary } = await api("note.get", { id });
        await api("note.update", { id, baseVersion: version, summary: `${summary}script${count}\n` });
        written.push(`script${count}`);
      }
      if (count === WORDS / 2) {
        await servers[0].stop("SIGKILL");
        servers[0] = await start();
      }
      await sleep(roll % 12);
    }

    const texts = () => new Set(seats.map(({ writer }) => writer.isSaved && writer.text.toString()));
    await expect.poll(() => texts().size).toBe(1);
    const [text] = texts();
    expect(text.trim().split("\n").sort()).toEqual(written.sort());

    // Killed before the pause in which it would have shown readers the last words.
    for (const seat of seats) seat.close();
    await Promise.all(servers.splice(0).map((server) => server.stop("SIGKILL")));
    servers.push(await start());
    await expect.poll(async () => (await api("note.get", { id })).summary, { timeout: 30_000 }).toBe(text);
  });
