import { expect, it } from "vitest";
import { paragraphsOf, textRunsOf } from "../../src/text/plain";

it.each([
  ["<p>One <em>big</em>\n  rat</p><ul><li>Two<br>Three<li>Four</ul>", ["One big rat", "Two", "Three", "Four"]],
  ["Caf&eacute; &amp; 2&times;3&hellip; &#x1F409;&nbsp;&lt;b&gt; &constructor;", ["Café & 2×3… 🐉 <b> &constructor;"]],
  ['<p title="a > b">Rats<!-- <p>mice</p> --></p>', ["Rats"]],
  ["3 < 4 and 5 > 2", ["3 < 4 and 5 > 2"]],
  ["<P>Unclosed<P></P>", ["Unclosed"]],
  ["", []],
])("reads %j", (markup, paragraphs) => {
  expect(paragraphsOf(markup)).toEqual(paragraphs);
});

it("labels a secret section, and no other", () => {
  const markup = `<section class="not-secret"><p>Door</p></section><section id=a class='a secret'><p>Trap</p></section>`;
  expect(paragraphsOf(markup, "GM:")).toEqual(["Door", "GM:", "Trap"]);
  expect(paragraphsOf(markup)).toEqual(["Door", "Trap"]);
});

it("cuts text at a tag, but not at an entity", () => {
  const [runs] = textRunsOf("a &amp; b<span>[</span>c");
  expect(runs.filter(Boolean)).toEqual(["a & b", "[", "c"]);
});
