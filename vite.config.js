import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { runnerImport } from "vite";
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
const english = () => JSON.parse(read("lang/en.json")).TABLEDELVE;

/** A plugin that adds files to the build. `make` gives their contents by name, and `watched` what they come from. */
const adding = (name, make, watched = () => []) => ({
  name,
  apply: "build",
  async buildStart() {
    for (const file of watched()) this.addWatchFile(join(root, file));
    for (const [fileName, source] of Object.entries(await make())) this.emitFile({ type: "asset", fileName, source });
  },
});

const copied = () => ["LICENSE", ...filesIn("templates"), ...filesIn("lang").filter((file) => file !== "lang/en.json")];
const copies = adding("copies", () => Object.fromEntries(copied().map((file) => [file, read(file)])), copied);

/**
 * Every player loads this file with the world, so it holds only the sections whose keys a hook or a template gives to
 * Foundry. `t` has the rest, in the code that loads on first use.
 */
const strings = adding("strings", () => {
  const code = [...filesIn("src/foundry"), ...filesIn("templates")].map(read).join();
  const sections = Object.entries(english()).filter(([key]) => new RegExp(`TABLEDELVE\\.${key}\\b`).test(code));
  return { "lang/en.json": JSON.stringify({ TABLEDELVE: Object.fromEntries(sections) }) };
});

const manifest = adding("manifest", async () => {
  const { module } = await runnerImport(join(root, "src/node/manifest.ts"), { root, plugins: [yaml] });
  return { "module.json": `${JSON.stringify(module.manifest, null, 2)}\n` };
});

/** Names the source of each ruleset's tables, in the words that the tables themselves carry. */
const credits = adding("credits", () => {
  const lines = Object.values(english().rulesets).map(({ label, credit }) => `- **${label}.** ${credit}\n`);
  return { "CREDITS.md": `# Credits\n\n${lines.join("")}` };
});

// Reading the tables is most of a short build, which is no cause for a warning.
const checks = { bundlerTimings: false };
const license = { fileName: "THIRD-PARTY-LICENSES.md" };

/** `vite build`: the module, all but its packs. */
const forFoundry = {
  plugins: [yaml, manifest, copies, strings, credits],
  build: {
    license,
    lib: { entry: "src/foundry/main.ts", formats: ["es"], fileName: () => "tabledelve.js", cssFileName: "tabledelve" },
    rolldownOptions: {
      checks,
      // Vite leaves a library's whitespace in, for a later bundler that a Foundry module never meets.
      output: { chunkFileNames: "chunks/[name]-[hash].js", minify: true },
    },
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
    ssrEmitAssets: true,
    target: "node20",
    rolldownOptions: {
      checks,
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
