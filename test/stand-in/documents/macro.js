/* global game, ui */
import { refuse } from "../core/strict.js";
import { Document } from "./document.js";

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  get isAuthor() {
    return this.author === game.user;
  }

  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED") && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  canUserModify(user, action) {
    if (action === "create") return this.type !== "script" || user.can("MACRO_SCRIPT");
    return this.testUserPermission(user, "OWNER");
  }

  async execute() {
    if (this.type !== "script") refuse("chat macros are not modelled");
    if (!this.canExecute) return void ui.notifications.warn("You do not have permission to execute this Macro.");
    return new AsyncFunction(`{${this.command}\n}`).call(this);
  }
}
