import "./self-check.css";
import { features } from "../api";
import { addSettingsButton } from "../ui/launchers";
import { abandonedRuns } from "./marks";

Hooks.once("init", () => {
  addSettingsButton("selfCheck", "TABLEDELVE.selfCheck", {
    icon: "fa-stethoscope",
    open: async () => (await features()).openSelfCheck(),
  });
});

Hooks.once("ready", async () => {
  if (game.user.isGM && abandonedRuns().length) await (await features()).sweepAbandoned();
});
