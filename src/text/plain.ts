// Reads the HTML that Foundry stores in a table's rows. The parser is large, so a world must not load this as it starts.
import { Parser } from "htmlparser2";

/** The elements that start a new line. */
const BLOCKS = /^(?:p|div|li|br|h\d|tr|td)$/;
/** Unicode's paragraph separator, which counts as white space. */
const BREAK = "\u2029";

/** One space for each run of white space, and none at the ends. */
export const collapsed = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A secret block that has not been revealed, or the GM's part of one of our rows. */
function isSecret(name: string, classes: readonly string[]): boolean {
  return name === "section"
    ? classes.includes("secret") && !classes.includes("revealed")
    : classes.includes("tabledelve-gm");
}

/**
 * The text up to the end of each `<p>`, cut at every tag, since Foundry sees a link only where no tag parts it.
 * With a `secretLabel`, whatever is marked as secret comes last, after that label.
 */
export function textRunsOf(markup: string, secretLabel = ""): string[][] {
  const [open, hidden]: [string[][], string[][]] = [[[""]], []];
  /** How many elements deep in a secret the parser is. */
  let depth = 0;
  const paragraphs = (): string[][] => (depth ? hidden : open);
  const runs = (): string[] => paragraphs().at(-1) as string[];
  new Parser({
    onopentag(name, { class: classes = "" }) {
      if (depth) depth++;
      else if (secretLabel && isSecret(name, classes.split(/\s/))) {
        runs().push(BREAK, "");
        hidden.push([secretLabel]);
        depth = 1;
      }
      runs().push(BLOCKS.test(name) ? BREAK : "", "");
    },
    onclosetag(name) {
      if (name === "p") paragraphs().push([""]);
      else runs().push(BLOCKS.test(name) ? BREAK : "");
      if (depth) depth--;
    },
    ontext: (text) => void runs().push(`${runs().pop()}${text}`),
  }).end(markup);
  return [...open, ...hidden];
}

/** The words of some runs, a string for each list item or line. */
export const linesOf = (runs: readonly string[]): string[] => runs.join("").split(BREAK).map(collapsed).filter(Boolean);

/** The words in some HTML, a string for each paragraph, list item or line. */
export const paragraphsOf = (markup: string, secretLabel?: string): string[] =>
  textRunsOf(markup, secretLabel).flatMap(linesOf);

/** Where each `<p>` that holds just these words starts and ends, whatever their markup and spacing. */
export function findParagraphs(markup: string, words: string): [start: number, end: number][] {
  const [found, wanted] = [[] as [number, number][], collapsed(words)];
  let start = 0;
  const parser: Parser = new Parser({
    onopentagname: (name) => name === "p" && (start = parser.startIndex),
    onclosetag(name) {
      const end = parser.endIndex + 1;
      if (name === "p" && paragraphsOf(markup.slice(start, end)).join(" ") === wanted) found.push([start, end]);
    },
  });
  parser.end(markup);
  return found;
}
