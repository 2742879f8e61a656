import { InputError } from "../text/input-error";
import { reasonFor } from "./system-error";

const BAD_INPUT = 2;
const MAX_LINE = 500;

/** A message may hold a path or a file's own words, of any length and with codes that a terminal would obey. */
export function printProblem(message: string): void {
  const line = message.replace(/\p{Cc}/gu, "\ufffd");
  // The cause is at one end or the other.
  console.error(line.length > MAX_LINE ? `${line.slice(0, MAX_LINE / 2)}…${line.slice(-MAX_LINE / 2)}` : line);
}

function refuse({ message }: InputError): void {
  printProblem(`tabledelve: ${message}`);
  process.exitCode = BAD_INPUT;
}

/** Runs `command` on the process's arguments and prints what it gives. Bad input is one line and exit code 2. */
export async function runCommand(command: (args: string[]) => string | Promise<string>): Promise<void> {
  // `console.log` would hide a full disk. A reader that stops early, as `head` does, is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") refuse(new InputError("cli.unprinted", { reason: reasonFor(error) }));
  });
  try {
    process.stdout.write(`${await command(process.argv.slice(2))}\n`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuse(error);
  }
}
