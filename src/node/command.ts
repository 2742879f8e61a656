import { InputError } from "../text/input-error";

const BAD_INPUT = 2;

/** Runs `command` on the process's arguments and prints what it gives. Bad input is one line and exit code 2. */
export async function runCommand(command: (args: string[]) => string | Promise<string>): Promise<void> {
  try {
    console.log(await command(process.argv.slice(2)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`tabledelve: ${error.message}`);
    process.exitCode = BAD_INPUT;
  }
}
