// Exploring that the party sets off, by opening a door or taking the stairs.
import { InputError } from "../../text/input-error";
import { instanceOf, isOriginal, journalOf } from "../world/instance";
import { ourFlags } from "../ui/module";
import { reportFailure } from "../ui/notify";
import { dispatch } from "./dispatch";
import { show } from "./notices";
import { waitingExits } from "./waiting";

export async function followParty(scene: Scene, exit: string): Promise<void> {
  try {
    const instance = instanceOf(scene);
    if (!journalOf(instance)) throw new InputError("journalGone", { name: scene.name });
    show(await dispatch(instance, { action: "explore", exit, byPlay: true }));
  } catch (error) {
    reportFailure("change.explore.failed", error);
  }
}

/** Does what was left undone while no GM was online. Copies are passed over in silence, or every login would nag. */
export async function catchUp(): Promise<void> {
  for (const journal of game.journal.filter((entry) => Boolean(ourFlags(entry).pending) && isOriginal(entry))) {
    show(await dispatch(instanceOf(journal)));
  }
  for (const scene of game.scenes.filter((each) => isOriginal(each) && journalOf(instanceOf(each)) !== undefined)) {
    for (const exit of waitingExits(scene)) await followParty(scene, exit);
  }
}
