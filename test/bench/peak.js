// Loaded into the command line's process, to tell the most memory that it held, in MB, native code's included.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS / 1024)));
