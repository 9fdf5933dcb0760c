/**
 * Bundles `web/` into the folder given: the server's client, or with `--app` the app's.
 * With `--watch`, it does so again after each edit.
 */

import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { context } from "esbuild";
import { writeCameraFiles } from "./camera-files.mjs";
import { writeStartText } from "./start-text.mjs";

const [outdir, ...flags] = process.argv.slice(2);
const [isApp, watch] = [flags.includes("--app"), flags.includes("--watch")];

/** One value from each language's catalogue, as JSON. */
function byLanguage(pick) {
  const entries = globSync("web/i18n/locales/*.json")
    .sort()
    .map((path) => [basename(path, ".json"), pick(JSON.parse(readFileSync(path, "utf8")))]);
  return JSON.stringify(Object.fromEntries(entries));
}

const common = {
  outdir,
  outbase: "web",
  minify: true,
  // The app's build reads the maps for the libraries' names, and then leaves them out for their size.
  sourcemap: isApp ? "external" : true,
  sourcesContent: !isApp,
  charset: "utf8",
  logLevel: watch ? "info" : "warning",
};
const bundled = { ...common, bundle: true, target: ["safari16", "chrome110", "firefox115"] };

const forCamera = {
  CAMERA_FILES: JSON.stringify(writeCameraFiles(outdir, isApp)),
  IS_APP: `${isApp}`,
};

const serverBuilds = [{ ...bundled, entryPoints: ["web/backend/push-worker.js"] }];
const appBuilds = [
  { ...bundled, entryPoints: ["web/app/app.css", "web/app/service-worker.js"], define: forCamera },
  // The app's build writes `downloads.js`.
  {
    ...bundled,
    entryPoints: ["web/app/worker/worker.js"],
    format: "esm",
    external: ["./downloads.js"],
  },
];

const builds = [
  // Each page is a dynamic import, and so a chunk. All lie in one folder, so that any module can
  // find the other files by `import.meta.url`.
  {
    ...bundled,
    entryPoints: isApp ? { app: "web/app/main.jsx" } : { main: "web/main.js" },
    format: "esm",
    splitting: true,
    define: { LANGUAGES: byLanguage((text) => text["language.name"]) },
    jsx: "automatic",
    jsxImportSource: "preact",
  },
  { ...bundled, entryPoints: ["web/ui/base.css", ...globSync("web/pages/*/page.css")] },
  {
    ...bundled,
    entryPoints: { "camera-worker": "web/features/camera/worker/worker.js" },
    format: "esm",
    define: forCamera,
    // The runtime's own map would add half a megabyte.
    sourcemap: false,
  },
  { ...bundled, entryPoints: { "roster-worker": "web/features/roster/worker.js" }, format: "esm" },
  ...(isApp ? appBuilds : serverBuilds),
  {
    ...common,
    entryPoints: ["web/boot.js"],
    target: "es5",
    define: {
      BOOT_TEXT: byLanguage((text) => ({
        "boot.old": text["boot.old"],
        "boot.failed": text["boot.failed"],
      })),
    },
  },
  {
    ...common,
    entryPoints: [
      "web/index.html",
      "web/**/manifest.json",
      "web/i18n/locales/*.json",
      "web/**/*.png",
      "web/**/*.svg",
    ],
    loader: { ".html": "copy", ".json": "copy", ".png": "copy", ".svg": "copy" },
    plugins: isApp
      ? []
      : [{ name: "start text", setup: (it) => it.onEnd(() => writeStartText(outdir)) }],
  },
];

for (const options of builds) {
  const build = await context(options);
  await build.rebuild();
  await (watch ? build.watch() : build.dispose());
}

// Whoever started it has gone, however they were stopped.
if (watch) process.stdin.on("end", () => process.exit()).resume();
