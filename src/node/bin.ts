#!/usr/bin/env node
import { run } from "./cli";
import { runCommand } from "./command";

await runCommand(run);
