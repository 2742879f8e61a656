#!/usr/bin/env node
import { InputError } from "../text/input-error";
import { run } from "./cli";

const BAD_INPUT = 2;

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`tabledelve: ${error.message}`);
  process.exitCode = BAD_INPUT;
}
