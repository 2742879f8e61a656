// `npm run release -- VERSION REPOSITORY`.
import { spawnSync } from "node:child_process";
import { runCommand } from "../../src/node/command";
import { release } from "../release";

const build = (): boolean => spawnSync("npm run build", { shell: true, stdio: "inherit" }).status === 0;

await runCommand((args) => release(args, ".", build));
