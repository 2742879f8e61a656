// All that the hooks and the API load on first use.
import { useTranslator } from "../text/translate";

useTranslator((key) => (game.i18n.has(key) ? game.i18n.localize(key) : undefined));

export { explore, generate, rerollRoom, savingRoll, unexplored } from "../index";
export { openGenerator } from "./generator/generator";
export { putOnHotbar } from "./chat/hotbar";
export { rollToChat } from "./chat/roll";
export { share } from "./chat/share";
export { createDungeon } from "./dungeon/create";
export { askAboutHalfMade, askToDelete } from "./dungeon/delete";
export { pressButton } from "./dungeon/buttons";
export { answerIdle, answerOrder } from "./dungeon/dispatch";
export { catchUp, followParty } from "./dungeon/party";
export { askToImport } from "./tables/import";
export { openPaste } from "./tables/paste/window";
export { moveTwinDoor } from "./dungeon/secret-doors";
export { sweepAbandoned } from "./self-check/sweep";
export { openSelfCheck } from "./self-check/window";
export { followDoor, followToken, openSolo } from "./solo/entry";
export { openSettingEditor } from "./solo/editor/window";
export { dropOnPage } from "./dungeon/room-drop";
export { documentsHere } from "./world/target";
