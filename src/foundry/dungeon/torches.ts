// Light for the characters who would see nothing once they left the entrance.
import { t } from "../../text/translate";
import { confirm } from "../ui/dialogs";
import { reportFailure } from "../ui/notify";

/** The radii of a torch, in cells. */
const [BRIGHT, DIM] = [4, 8];

/** It reads the prepared token, because a game system may work out sight and light from the Actor. */
const needsLight = ({ actor, sight, light }: TokenDocument): boolean =>
  actor?.hasPlayerOwner === true && sight.range === 0 && !light.dim && !light.bright;

/** Only the tokens change, and not their Actors. */
export async function offerTorches(scene: Scene): Promise<void> {
  // As it is stored, because pf2e prepares every scene with global light, and lets the darkness put it out.
  if (scene._source.environment.globalLight.enabled) return;
  const names = scene.tokens.filter(needsLight).map(({ name }) => name);
  if (!names.length) return;
  const question = t("play.torch.question", { names: names.join(", ") });
  if (!(await confirm("TABLEDELVE.play.torch.title", "fa-fire", question))) return;
  const light = { bright: BRIGHT * scene.grid.distance, dim: DIM * scene.grid.distance };
  const updates = scene.tokens.filter(needsLight).map(({ id }) => ({ _id: id, light }));
  try {
    await scene.updateEmbeddedDocuments("Token", updates);
  } catch (error) {
    reportFailure("play.torch.failed", error);
  }
}
