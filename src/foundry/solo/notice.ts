import { InputError } from "../../text/input-error";
import { reportFailure } from "../ui/notify";
import { partOf } from "../ui/part";

export function tell(window: HTMLElement, message: string): void {
  partOf(window, ".tabledelve-failure").textContent = message;
}

/** A slip of the player's is shown in the window alone. Anything else is also a notification, in the string at `key`. */
export function tellFailure(window: HTMLElement, key: string, error: unknown): void {
  tell(window, error instanceof InputError ? error.message : reportFailure(`soloPlay.failed.${key}`, error));
}
