process.env.NEXT_TELEMETRY_DISABLED = "1";

/** @type {import("next").NextConfig} */
const config = {
  // It finds its binary beside itself.
  serverExternalPackages: ["fs-native-extensions"],
  poweredByHeader: false,
  // Every browser gets the title and citation tags with the page. Streamed in later, they vanish at each refresh.
  htmlLimitedBots: /./,
  images: { unoptimized: true },
  // `npm run check` runs the type checker; a first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // What next-intl's plugin would set. The plugin itself loads a compiler into the running server.
  turbopack: {
    root: import.meta.dirname,
    resolveAlias: {
      "next-intl/config": "./lib/web/i18n.ts",
      "use-intl/format-message": "use-intl/format-message/format-only",
    },
  },
  // Nothing is flushed, because an installation never writes in the package's folder.
  experimental: {
    optimizePackageImports: ["lucide"],
    staleTimes: { static: 30 },
    preloadEntriesOnStart: false,
    isrFlushToDisk: false,
  },
};

export default config;
