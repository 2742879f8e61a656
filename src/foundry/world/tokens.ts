// Writing tokens. A hook can refuse any of these without throwing, so each looks at what came of it.
import { t } from "../../text/translate";

export type TokenData = TokenDocument.CreateData & { _id: string };

const refusal = (action: string, count: number): Error =>
  new Error(t(`world.refused.${action}`, { type: "Token", count }));

/** On Foundry 14 a token names the Level that it stands on. */
export function standingIn(scene: Scene): { level?: string } {
  const { initialLevel } = scene.toObject() as { initialLevel?: string };
  return initialLevel ? { level: initialLevel } : {};
}

/** Creates those that the scene lacks. */
export async function addTokens(scene: Scene, tokens: readonly TokenData[]): Promise<void> {
  const missing = (): TokenData[] => tokens.filter(({ _id }) => !scene.tokens.has(_id));
  if (missing().length) await scene.createEmbeddedDocuments("Token", missing(), { keepId: true });
  if (missing().length) throw refusal("create", missing().length);
}

/** Deletes those that the scene has. */
export async function removeTokens(scene: Scene, tokens: readonly { _id: string }[]): Promise<void> {
  const left = (): string[] => tokens.map(({ _id }) => _id).filter((id) => scene.tokens.has(id));
  if (left().length) await scene.deleteEmbeddedDocuments("Token", left());
  if (left().length) throw refusal("delete", left().length);
}

/** Walls would stop an ordinary update. */
export async function displace(token: TokenDocument, { x, y }: { x: number; y: number }): Promise<void> {
  const arrived = (): boolean => token.toObject().x === x && token.toObject().y === y;
  if (!arrived()) await token.move({ x, y, action: "displace" });
  if (!arrived()) throw refusal("update", 1);
}
