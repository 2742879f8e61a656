export { settingsInWorld } from "./store";
export { openSettingEditor } from "./window";
