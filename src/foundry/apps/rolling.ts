import type { Dungeon } from "../../plan/model";
import { generateInSteps } from "../../rulesets/generate";
import type { Request } from "../../rulesets/request";
import type { Setting } from "../../rulesets/solo/model";

/** How long the page waits for a turn. The clock decides when to pause, never what is rolled. */
const SLICE_MS = 12;

export const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Rolls a dungeon while the page stays responsive. Throws once `signal` is aborted. */
export async function rollInSlices(
  request: Request,
  signal: AbortSignal,
  onProgress: (share: number) => void,
  setting?: Setting,
): Promise<Dungeon> {
  const steps = generateInSteps(request, setting);
  for (let began = performance.now(); ;) {
    signal.throwIfAborted();
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < SLICE_MS) continue;
    onProgress(step.value);
    await pause();
    began = performance.now();
  }
}
