import { html } from "../../text/html";
import { InputError, reasonOf } from "../../text/input-error";
import { t } from "../../text/translate";

/** Notifications are HTML, and messages hold users' text. */
const escaped = (text: string): string => html`${text}`.markup;

export function notify(kind: "info" | "warn" | "error", text: string): void {
  ui.notifications[kind](escaped(text));
}

/** Why something failed, in the string at `key`. Anything but bad input is logged too. */
export function failureOf(key: string, error: unknown): string {
  if (!(error instanceof InputError)) console.error(error);
  return t(key, { reason: reasonOf(error) });
}

/** Tells the GM why something failed, and returns the message. */
export function reportFailure(key: string, error: unknown): string {
  const message = failureOf(key, error);
  notify("error", message);
  return message;
}

/** Shows a progress bar for as long as `work` runs. */
export async function withProgress<T>(text: string, work: (report: (share: number) => void) => Promise<T>): Promise<T> {
  const bar = ui.notifications.info(escaped(text), { progress: true });
  try {
    return await work((pct) => bar.update({ pct }));
  } finally {
    ui.notifications.remove(bar);
  }
}
