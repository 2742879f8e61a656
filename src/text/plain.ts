// Reads the HTML that Foundry stores in a table's rows. The parser is large, so a world must not load this as it starts.
import { Parser } from "htmlparser2";

/** The elements that start a new line. */
const BLOCKS = /^(?:p|div|li|br|h\d|tr|td)$/;
/** Unicode's paragraph separator, which counts as white space. */
const BREAK = "\u2029";

/** One space for each run of white space, and none at the ends. */
export const collapsed = (text: string): string => text.replace(/\s+/g, " ").trim();

/**
 * The text up to the end of each `<p>`, cut at every tag, since Foundry sees a link only where no tag parts it.
 * `secretLabel` goes before whatever the editor has marked as secret.
 */
export function textRunsOf(markup: string, secretLabel = ""): string[][] {
  let runs = [""];
  const paragraphs = [runs];
  new Parser({
    onopentag(name, { class: classes = "" }) {
      const isSecret = name === "section" && classes.split(/\s/).includes("secret");
      runs.push(BLOCKS.test(name) ? BREAK : isSecret ? secretLabel : "", "");
    },
    onclosetag(name) {
      if (name === "p") paragraphs.push((runs = [""]));
      else runs.push(BLOCKS.test(name) ? BREAK : "");
    },
    ontext: (text) => void (runs[runs.length - 1] += text),
  }).end(markup);
  return paragraphs;
}

/** The words in some HTML, a string for each paragraph, list item or line. */
export const paragraphsOf = (markup: string, secretLabel?: string): string[] =>
  textRunsOf(markup, secretLabel)
    .flatMap((runs) => runs.join("").split(BREAK))
    .map(collapsed)
    .filter(Boolean);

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
