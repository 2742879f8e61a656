// Vitest's own loader turns every call between two files into a getter, which halves the speed of our geometry.
// So a run compiles src/ once, a file for a file, and Node loads that. Watch mode keeps to the source.
import { join, relative } from "node:path";
import { build } from "vite";
import { filesIn } from "../tools/files.js";
import { yaml } from "../tools/load.js";

const root = join(import.meta.dirname, "..");
const source = join(root, "src");
const outDir = join(root, "node_modules/.cache/compiled");

async function compile() {
  const input = filesIn(source).filter((name) => /(?<!\.d|hooks|main)\.ts$/.test(name));
  await build({
    configFile: false,
    root,
    logLevel: "warn",
    plugins: [yaml],
    build: {
      ssr: true,
      outDir,
      sourcemap: "inline",
      target: "node20",
      rolldownOptions: {
        checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
        input: input.map((name) => join(source, name)),
        output: { preserveModules: true, preserveModulesRoot: source, entryFileNames: "[name].mjs" },
      },
    },
  });
}

let compiling;

/** @type {import("vite").Plugin} */
export const compiledSource = {
  name: "compiled-source",
  enforce: "pre",
  apply: () => process.argv.includes("run"),
  async resolveId(id, importer) {
    const path = id.includes("/src/") && (await this.resolve(id, importer))?.id;
    if (!path || relative(source, path).startsWith("..")) return null;
    await (compiling ??= compile());
    return join(outDir, relative(source, path)).replace(/\.ts$/, ".mjs");
  },
};
