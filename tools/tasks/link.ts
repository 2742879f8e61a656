// `npm run link -- FOLDER`. npm runs it in the checkout, and says in INIT_CWD where it was typed.
import { resolve } from "node:path";
import { runCommand } from "../../src/node/command";
import { link } from "../link";

await runCommand((args) => link(args, resolve("dist"), process.env.INIT_CWD ?? "."));
