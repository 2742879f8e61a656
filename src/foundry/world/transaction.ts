import { InputError } from "../../text/input-error";
import { t } from "../../text/translate";
import { reasonOf } from "../ui/notify";

/** Registers how to take back a write. Call it before the write, which may fail halfway. */
export type OnFailure = (undo: () => Promise<unknown>) => void;

/** A function that runs each piece of work once those given to it earlier are over. */
export function newQueue(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}

/** Runs work once this client's earlier changes to the world are over, so that it reads what they wrote. */
export const inTurn = newQueue();

/** Runs `work` for a GM. If it throws, its writes are taken back, newest first, and the error is thrown on. */
export function transaction<T>(work: (onFailure: OnFailure) => Promise<T>): Promise<T> {
  return inTurn(async () => {
    if (!game.user.isGM) throw new InputError("gmOnly");
    const undos: (() => Promise<unknown>)[] = [];
    try {
      return await work((undo) => undos.unshift(undo));
    } catch (error) {
      const failures: unknown[] = [];
      for (const undo of undos) await undo().catch((failure: unknown) => failures.push(failure));
      if (!failures.length) throw error;
      throw new Error(t("world.stuck", { reason: reasonOf(error), failure: reasonOf(failures[0]) }), { cause: error });
    }
  });
}
