import Handlebars from "handlebars";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const FOLDER = join(import.meta.dirname, "../../templates");

/** The values written without a path, which a helper of the same name would replace. */
function bareNamesIn(template) {
  const names = [];
  const visitor = new Handlebars.Visitor();
  visitor.MustacheStatement = ({ path, params, hash }) => {
    if (!params.length && !hash && /^(?!this$)\w+$/.test(path.original)) names.push(path.original);
  };
  visitor.accept(Handlebars.parse(template));
  return names;
}

// Every game system and module registers helpers in one Handlebars, under such names as "sum" and "icon".
test("no template has a value that another package's helper could replace", () => {
  expect(bareNamesIn("{{#each rows}}{{sum}} {{this.sum}} {{this}} {{checked on}}{{/each}}")).toEqual(["sum"]);
  const files = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith(".hbs"));
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) expect(bareNamesIn(readFileSync(join(FOLDER, file), "utf8")), file).toEqual([]);
});
