/** Is told what is being done. */
export type Status = (text: string) => void;

const CLEAR_LINE = "\r\u001b[K";

/** Shows the status of `work` on one line of a terminal until it ends. A pipe or a log gets nothing. */
export async function withStatus<T>(work: (status: Status) => Promise<T>): Promise<T> {
  const { stderr, env } = process;
  if (!stderr.isTTY || env.TERM === "dumb") return work(() => undefined);
  try {
    // A line that wraps could not be cleared.
    return await work((text) => stderr.write(CLEAR_LINE + text.slice(0, (stderr.columns || Infinity) - 1)));
  } finally {
    stderr.write(CLEAR_LINE);
  }
}
