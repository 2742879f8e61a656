// `node tools/run.js NAME ...` runs tools/tasks/NAME.ts, which sees the arguments after its name.
import { load } from "./load.js";

const [name] = process.argv.splice(2, 1);
await load(`tools/tasks/${name}.ts`);
