/* global foundry */
import { refuse, refuseUnknown } from "./strict.js";

const menus = new Map();

/** A menu is a button among the settings, which does `new menu.type().render(true)`. */
export const settingMenus = {
  menus,

  registerMenu(namespace, key, menu) {
    refuseUnknown("A menu", menu, ["name", "label", "hint", "icon", "type", "restricted"]);
    if (!(menu.type?.prototype instanceof foundry.applications.api.ApplicationV2))
      refuse("a menu needs an application");
    menus.set(`${namespace}.${key}`, menu);
  },
};
