// Only the active GM's client makes moves. A query cannot tell who sent it, so another user writes theirs on their own
// User, which Foundry lets no other player do, and the answer is written beside it.
import * as v from "valibot";
import { flagged, ourFlags } from "../../documents/flags";
import type { Move } from "../../rulesets/station/turns/model";
import { applyMove } from "../../rulesets/station/turns/move";
import { InputError, reasonOf } from "../../text/input-error";
import { pause } from "../../util/steps";
import { isActiveGM, listenTo } from "../ui/module";
import { unlessGone } from "../world/other-gms";
import { exclusively } from "../world/transaction";
import { saveSitting, sittingNamed } from "./store";

const PATIENCE_MS = 20_000;
const MOST_MOVES = 20;

/** `applyMove` checks each. */
const MOVES = v.pipe(v.array(v.custom<Move>(() => true)), v.minLength(1), v.maxLength(MOST_MOVES));
const MESSAGE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: v.string(), sitting: v.string(), moves: v.unknown() }),
);
const ANSWER = v.pipe(v.string(), v.parseJson(), v.object({ id: v.string(), refusal: v.string() }));

type Message = v.InferOutput<typeof MESSAGE>;

/** Makes all of a message's moves, or none. */
function judge(message: Message, { id, isGM }: User): Promise<void> {
  return exclusively(async () => {
    const sitting = sittingNamed(message.sitting);
    // The GM has the world open in another tab too.
    if (sitting.last === message.id) return;
    const moves = v.safeParse(MOVES, message.moves);
    if (!moves.success) throw new InputError("build.move");
    const build = moves.output.reduce((before, move) => applyMove(before, move, { id: id ?? "", isGM }), sitting.build);
    await saveSitting({ ...sitting, build, last: message.id });
  });
}

/** `text` is what `user` has written on their own User. */
export async function hear(user: User, text: unknown): Promise<void> {
  const message = v.safeParse(MESSAGE, text);
  if (!message.success) return;
  let refusal = "";
  try {
    await judge(message.output, user);
  } catch (error) {
    if (!(error instanceof InputError)) console.error(error);
    refusal = reasonOf(error);
  }
  await user.update(flagged({}, { answer: JSON.stringify({ id: message.output.id, refusal }) }));
}

/** Gives the refusal, which is blank if the moves were made, or null if the GM leaves or does not answer. */
function ask(gm: User, message: Message): Promise<string | null> {
  let stopListening = (): void => undefined;
  const answering = (): Promise<string> =>
    new Promise((resolve, reject) => {
      stopListening = listenTo(["User"], () => {
        const answer = v.safeParse(ANSWER, ourFlags(game.user).answer);
        if (answer.success && answer.output.id === message.id) resolve(answer.output.refusal);
      });
      game.user.update(flagged({}, { move: JSON.stringify(message) })).catch(reject);
    });
  return Promise.race([unlessGone(gm, answering), pause(PATIENCE_MS).then(() => null)]).finally(() => stopListening());
}

/** Resolves once the moves are in the world, and throws why they are not. */
export async function sendMoves(sitting: string, moves: readonly Move[]): Promise<void> {
  const message = { id: foundry.utils.randomID(), sitting, moves };
  if (isActiveGM()) return judge(message, game.user);
  const gm = game.users.activeGM;
  if (!gm) throw new InputError("mat.noGM");
  const refusal = await ask(gm, message);
  if (refusal === null) throw new InputError("mat.noAnswer", { name: gm.name });
  if (refusal) throw new InputError("invalid", { message: refusal });
}
