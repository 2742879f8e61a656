import { isObject } from "../util/json";

function* piecesOf(value: unknown, depth: number, indent: string): Generator<string> {
  const entries = depth && isObject(value) ? Object.entries(value).filter(([, item]) => item !== undefined) : [];
  if (!entries.length) return yield JSON.stringify(value, null, 2).replaceAll("\n", indent);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  for (const [i, [key, item]] of entries.entries()) {
    yield `${i ? "," : isList ? "[" : "{"}${inner}${isList ? "" : `${JSON.stringify(key)}: `}`;
    yield* piecesOf(item, depth - 1, inner);
  }
  yield indent + (isList ? "]" : "}");
}

/**
 * The text of an indented JSON file, in pieces, because a large one as a single string can fill the heap. What lies
 * `depth` keys down in the plain data `value` is one piece.
 */
export function* jsonPieces(value: unknown, depth = 0): Generator<string> {
  yield* piecesOf(value, depth, "\n");
  yield "\n";
}
