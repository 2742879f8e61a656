// What keeps a party in play as it goes from level to level.
import { ourFlags } from "../../documents/flags";
import { isActiveGM } from "../ui/module";

Hooks.once("ready", async () => {
  const { active } = game.scenes;
  if (!game.user.isGM && active && ourFlags(active).instance) await (await import("./rejoin")).rejoin(active);
});

// A teleport to another scene makes a new token there.
Hooks.on("createToken", async (token) => {
  if (isActiveGM() && ourFlags(token.parent).instance) await (await import("./arrival")).stepAside(token);
});
