import { expect } from "vitest";

/** Fails if a count is further from its share than chance allows: 4.5 standard deviations. */
export function expectShare(count, trials, chance, label) {
  const allowed = 4.5 * Math.sqrt(trials * chance * (1 - chance));
  expect(Math.abs(count - trials * chance), `${label}: ${count} of ${trials}, at ${chance}`).toBeLessThanOrEqual(
    allowed,
  );
}
