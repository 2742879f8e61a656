import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { defineConfig } from "vitest/config";
import { parse } from "yaml";

const root = import.meta.dirname;

const yaml = {
  name: "yaml",
  transform: (text, id) =>
    id.endsWith(".yaml") ? { code: `export default ${JSON.stringify(parse(text))}`, map: null } : null,
};

const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));

const read = (file) => readFileSync(join(root, file), "utf8");

/** Names the source of each ruleset's tables, in the words that the tables themselves carry. */
const credits = {
  name: "credits",
  apply: "build",
  buildStart() {
    const rulesets = Object.values(JSON.parse(read("lang/en.json")).TABLEDELVE.rulesets);
    const lines = rulesets.filter(({ credit }) => credit).map(({ label, credit }) => `- **${label}.** ${credit}\n`);
    this.emitFile({ type: "asset", fileName: "CREDITS.md", source: `# Credits\n\n${lines.join("")}` });
  },
};

/** Copies what Foundry loads as it is. */
const staticFiles = {
  name: "static-files",
  buildStart() {
    for (const fileName of ["module.json", "LICENSE", ...filesIn("lang"), ...filesIn("templates")]) {
      this.addWatchFile(join(root, fileName));
      this.emitFile({ type: "asset", fileName, source: readFileSync(join(root, fileName)) });
    }
  },
};

const license = { fileName: "THIRD-PARTY-LICENSES.md" };

/** `vite build`: the module, all but its packs. */
const forFoundry = {
  plugins: [yaml, credits, { ...staticFiles, apply: "build" }],
  build: {
    license,
    lib: { entry: "src/foundry/main.ts", formats: ["es"], fileName: () => "tabledelve.js", cssFileName: "tabledelve" },
    // Vite leaves a library's whitespace in, for a later bundler that a Foundry module never meets.
    rolldownOptions: { output: { chunkFileNames: "chunks/[name]-[hash].js", minify: true } },
  },
  test: { include: ["test/**/*.test.js"], testTimeout: 120_000, hookTimeout: 120_000 },
};

/** `vite build --ssr`: the library and the command line, which need no other package but resvg, and the project's own tasks. */
const forNode = {
  plugins: [yaml, credits],
  // Only the tasks, which are not published, import fvtt-cli and fflate.
  ssr: { noExternal: true, external: ["@foundryvtt/foundryvtt-cli", "@resvg/resvg-js", "fflate"] },
  build: {
    license,
    outDir: "lib",
    target: "node20",
    rolldownOptions: {
      input: {
        index: "src/index.ts",
        bin: "src/node/bin.ts",
        "tasks/assemble": "src/node/tasks/assemble.ts",
        "tasks/pictures": "src/node/tasks/pictures.ts",
        "tasks/samples": "src/node/tasks/samples.ts",
      },
      output: { chunkFileNames: "chunks/[name]-[hash].js" },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => ({ logLevel: "warn", ...(isSsrBuild ? forNode : forFoundry) }));
