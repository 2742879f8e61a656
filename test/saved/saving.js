import { flagsInSteps } from "../../src/saved/flags";
import { finished } from "../../src/util/steps";

export const toFlags = (dungeon) => finished(flagsInSteps(dungeon));
