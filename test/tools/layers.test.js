import { join } from "node:path";
import { Linter } from "eslint";
import ts from "typescript-eslint";
import { expect, test } from "vitest";
import { layers } from "../../tools/layers.js";

const root = join(import.meta.dirname, "../..");
const config = {
  files: ["**/*.ts"],
  languageOptions: { parser: ts.parser },
  plugins: { our: { rules: { layers } } },
  rules: { "our/layers": "error" },
};
const faults = (file, code) =>
  new Linter({ cwd: root }).verify(code, config, join(root, "src", file)).map(({ message }) => message);

test.each([
  ["plan/a.ts", 'import "../art/b";', "plan may not import art."],
  ["sync/dungeon/a.ts", 'export * from "../../foundry/ui/b";', "sync may not import foundry/ui."],
  ["foundry/ui/a.ts", 'import { b } from "../tables/b";', "foundry/ui may not import foundry/tables."],
  ["foundry/solo/editor/a.ts", 'await import("../../dungeon/b");', "foundry/solo may not import foundry/dungeon."],
  ["foundry/chat/a.ts", 'type B = typeof import("../solo/b");', "foundry/chat may not import foundry/solo."],
  ["foundry/main.ts", 'import "../node/b";', "foundry/main may not import node."],
  ["art/a.ts", 'import "node:fs";', "Only src/node runs on Node alone."],
  ["helpers/a.ts", 'import "../util/b";', "helpers has no place in the order in tools/layers.js."],
])("%s may not say %s", (file, code, message) => {
  expect(faults(file, code)).toEqual([message]);
});

test("a folder may import itself, what is before it, and packages", () => {
  const code = 'import "./b"; import "../../tables/b"; import "valibot"; import "../../../package.json";';
  expect(faults("foundry/ui/a.ts", code)).toEqual([]);
});
