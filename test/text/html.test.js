import { expect, it } from "vitest";
import { html } from "../../src/text/html";
import { t } from "../../src/text/translate";

it("escapes values but not nested markup", () => {
  const items = ["<a>", `"&'`].map((text) => html`<i>${text}</i>`);
  expect(html`<b>${items}${0}${false}${undefined}</b>`.markup).toBe("<b><i>&lt;a&gt;</i><i>&quot;&amp;&#39;</i>0</b>");
});

it("keeps emoji and replaces what XML forbids", () => {
  expect(html`${"🐉\u0000\ud800"}`.markup).toBe("🐉\ufffd\ufffd");
});

it("fills a placeholder once, whatever the value holds", () => {
  expect(t("errors.text", { field: "{value} $&", value: "x" })).toBe("{value} $& must be text, not x.");
  expect(() => t("no.such.key")).toThrow(/no\.such\.key/);
});
