// Plays each case that it is sent on the built library, and answers with its faults.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { play } from "./play.js";

const { library, out, every } = workerData;
const api = await import(library);

function outcomeOf(number, given) {
  try {
    const { scenes, faults } = play(api, given);
    const kept = out ? scenes.filter(({ isSound }) => !isSound || number % every === 0) : [];
    for (const { name, scene } of kept) writeFileSync(join(out, `${number}-${name}.scene.json`), JSON.stringify(scene));
    return { scenes: scenes.length, faults };
  } catch (error) {
    return { scenes: 0, faults: [`crash: ${error.stack}`] };
  }
}

parentPort.on("message", ({ number, given }) => parentPort.postMessage(outcomeOf(number, given)));
