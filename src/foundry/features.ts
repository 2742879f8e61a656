// All that the hooks and the API load on first use.
import { useTranslator } from "../text/translate";

useTranslator((key) => game.i18n.localize(key));

export { savingRoll } from "../dice/saving-roll";
export { generate } from "../rulesets/generate";
export { openGenerator } from "./apps/generator";
export { putOnHotbar } from "./chat/hotbar";
export { rollToChat } from "./chat/roll";
export { share } from "./chat/share";
export { createDungeon } from "./create";
export { askToDelete } from "./delete";
export { askToImport } from "./library/import";
export { reveal } from "./reveal";
export { moveTwinDoor } from "./secret-doors";
export { documentsHere } from "./target";
