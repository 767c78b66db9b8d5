import { expect, test } from "../support/hosting";
import { ORGANISER, paperclub } from "../support/product";

test("sslmode means what it does to psql", async ({ install }) => {
  const { data, env, postgres } = await install("PostgreSQL");
  const certificate = await postgres.turnOnTls();
  const connectWith = (options) =>
    paperclub(["token", "--email", ORGANISER.email, "--data", data], {
      env: { DATABASE_URL: `${env.DATABASE_URL.replace("127.0.0.1", "localhost")}?${options}` },
    });

  expect(await connectWith("sslmode=require")).toMatchObject({ code: 0, stderr: "" });
  expect(await connectWith(`sslmode=verify-full&sslrootcert=${certificate}`)).toMatchObject({ code: 0 });
  expect(await connectWith("sslmode=verify-full")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/self.signed certificate.*sslrootcert/),
  });
});
