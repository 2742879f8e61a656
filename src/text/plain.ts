// Reads the HTML that Foundry stores in a table's rows.
import { Parser } from "htmlparser2";

/** The elements whose start and end part one paragraph from the next. */
const BREAKS = /^(?:p|div|li|br|h\d|tr|td)$/;

/** The words in some HTML, a string for each paragraph. */
export function paragraphsOf(markup: string): string[] {
  const paragraphs = [""];
  const onTag = (name: string): void => {
    if (BREAKS.test(name)) paragraphs.push("");
  };
  new Parser({
    onopentagname: onTag,
    onclosetag: onTag,
    ontext: (text) => (paragraphs[paragraphs.length - 1] += text),
  }).end(markup);
  return paragraphs.map((text) => text.replace(/\s+/g, " ").trim()).filter(Boolean);
}
