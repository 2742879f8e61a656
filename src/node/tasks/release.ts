// `npm run release -- VERSION REPOSITORY`. It runs from source, so that bad input is refused before anything is built.
import { spawnSync } from "node:child_process";
import { runCommand } from "../command";
import { release } from "../release";

const build = (): boolean => spawnSync("npm run build", { shell: true, stdio: "inherit" }).status === 0;

await runCommand((args) => release(args, ".", build));
