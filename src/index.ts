export { toDocuments, type Documents } from "./documents/documents";
export { savingRoll, type SavingRoll } from "./dice/saving-roll";
export type { Target } from "./documents/target";
export type { Dungeon } from "./plan/model";
export { generate } from "./rulesets/generate";
export type { Request } from "./rulesets/request";
