// The last step of `npm start`: rolls a sample of each ruleset into out/, and says how to install the module.
import { join, resolve } from "node:path";
import { run } from "../../src/node/cli";
import { RULESETS } from "../../src/rulesets/registry";
import { t } from "../../src/text/translate";

for (const { id } of RULESETS) console.log(await run(["generate", "--ruleset", id, "--out", join("out", id)]));
console.log(t("cli.install", { zip: resolve("tabledelve.zip") }));
