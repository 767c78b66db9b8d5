import { z } from "zod";

/** curl takes a bare `host:port`, so machines are set up with them. */
const proxyAddress = z
  .string()
  .transform((address) => (address.includes("://") ? address : `http://${address}`))
  .pipe(z.url({ protocol: /^(https?|socks[45]?[ah]?)$/ }));

export const proxySettings = {
  HTTPS_PROXY: proxyAddress.optional(),
  HTTP_PROXY: proxyAddress.optional(),
  NO_PROXY: z.string().default("localhost,127.0.0.1,::1"),
};

/** As in other programs, these names count in lower case too, and first. */
export const lowerCaseProxySettings = (environment: Record<string, string | undefined>) =>
  Object.fromEntries(
    Object.keys(proxySettings).map((name) => [name, environment[name.toLowerCase()] || environment[name]]),
  );
