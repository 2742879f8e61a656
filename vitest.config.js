import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { compiledSource } from "./test/compiled.js";
import { filesIn } from "./tools/files.js";
import { yaml } from "./tools/load.js";

const root = import.meta.dirname;

const testsWith = (pattern) =>
  filesIn(join(root, "test"))
    .map((name) => `test/${name}`)
    .filter((path) => path.endsWith(".test.js") && pattern.test(readFileSync(join(root, path), "utf8")));

const browser = ["test/browser/**/*.test.js", ...testsWith(/browser\/harness/)];
// These read the build, or compile the source as it does.
const built = ["test/built/**/*.test.js", "test/text/keys.test.js"];
// What these replace would stay replaced for every file that shared their worker.
const mocking = testsWith(/\bvi\.(mock|doMock|resetModules|stubGlobal)\(/);

const project = (name, test, plugins = [compiledSource]) => ({ extends: true, plugins, test: { name, ...test } });

export default defineConfig({
  plugins: [yaml],
  test: {
    // Vitest would leave a core to its own process, which does little but wait.
    maxWorkers: availableParallelism(),
    // Rolling makes much short-lived garbage, and no core is spare to collect it.
    execArgv: ["--max-semi-space-size=64", "--single-threaded-gc"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Files that are not isolated share a worker, so that the source is loaded, and optimised by V8, once a core.
    projects: [
      // A browser test spends a part of its time waiting for frames, which one more worker puts to use.
      project("browser", {
        include: browser,
        isolate: false,
        maxWorkers: availableParallelism() + 1,
        sequence: { groupOrder: 1 },
      }),
      project("built", { include: built }),
      project("unit-shared", {
        include: ["test/**/*.test.js"],
        exclude: [...browser, ...built, ...mocking],
        isolate: false,
      }),
      // Projects run in the order of their names, and these few would end the group on one core.
      project("unit-mocking", { include: mocking, exclude: [...browser, ...built] }, []),
    ],
  },
});
