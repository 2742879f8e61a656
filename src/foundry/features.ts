// All that the hooks and the API load on first use.
import { useTranslator } from "../text/translate";

useTranslator((key) => (game.i18n.has(key) ? game.i18n.localize(key) : undefined));

export { explore, generate, rerollRoom, savingRoll, unexplored } from "../index";
export { openGenerator } from "./apps/generator";
export { putOnHotbar } from "./chat/hotbar";
export { rollToChat } from "./chat/roll";
export { share } from "./chat/share";
export { createDungeon } from "./create";
export { askAboutHalfMade, askToDelete } from "./delete";
export { pressButton } from "./explore/buttons";
export { answerIdle, answerOrder } from "./explore/dispatch";
export { catchUp, followParty } from "./explore/party";
export { askToImport } from "./library/import";
export { openPaste } from "./paste/window";
export { moveTwinDoor } from "./secret-doors";
export { sweepAbandoned } from "./self-check/sweep";
export { openSelfCheck } from "./self-check/window";
export { followDoor, followToken, openSolo } from "./solo/entry";
export { openSettingEditor } from "./solo/editor/window";
export { dropOnPage } from "./sources/room-drop";
export { documentsHere } from "./target";
