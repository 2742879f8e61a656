// The listeners that a world loads. What they set off is loaded on first use.
import "./explore.css";
import { features } from "../api";
import { isActiveGM, MODULE_ID, ourFlags } from "../ui/module";
import { exitsThrough, exitsUnder, isExplored, waitingExits } from "./waiting";

async function follow(scene: Scene | null, exits: () => string[]): Promise<void> {
  if (!isExplored(scene) || !isActiveGM()) return;
  for (const exit of exits()) await (await features()).followParty(scene, exit);
}

async function catchUp(): Promise<void> {
  if (!isActiveGM()) return;
  const interrupted = game.journal.some((journal) => Boolean(ourFlags(journal).pending));
  if (interrupted || game.scenes.some((scene) => waitingExits(scene).length > 0)) await (await features()).catchUp();
}

Hooks.once("init", () => {
  const words = "TABLEDELVE.exploring.setting";
  game.settings.register(MODULE_ID, "exploreCards", {
    name: `${words}.name`,
    hint: `${words}.hint`,
    scope: "world",
    config: true,
    type: String,
    choices: { gm: `${words}.gm`, players: `${words}.players`, everyone: `${words}.everyone` },
    default: "gm",
  });
  CONFIG.queries["tabledelve.change"] = async (data) => (await features()).answerOrder(data);
  CONFIG.queries["tabledelve.idle"] = async () => (await features()).answerIdle();
});

Hooks.on("ready", catchUp);

// When the active GM leaves, another takes over.
Hooks.on("userConnected", async (user, connected) => {
  if (user.isGM && !connected) await catchUp();
});

Hooks.on("updateWall", async (wall, changed, options) => {
  if ("ds" in changed && !(MODULE_ID in options)) await follow(wall.parent, () => exitsThrough(wall));
});

Hooks.on("updateToken", async (token, changed) => {
  if ("x" in changed || "y" in changed) await follow(token.parent, () => exitsUnder(token));
});
