/* global game, Hooks, JournalEntry, standIn */
import { describe, expect, test } from "vitest";
import { allowErrors, openWorld, rejoin, seriousFaults } from "../browser/harness.js";
import { button, until } from "../browser/steps.js";

const addPage = (page, content) =>
  page.evaluate(async (content) => {
    const pages = [{ name: "Hall", text: { content } }];
    return (await JournalEntry.create({ name: "Key", pages, ownership: { default: 2 } })).pages.contents[0].uuid;
  }, content);

const editPage = (page, uuid, change) => page.evaluate((args) => standIn.editPage(...args), [uuid, change]);
const saved = async (page, html, change) => editPage(page, await addPage(page, html), change);

const OURS = 'class="a b" data-exit="L1-D2"';
const anchor = (words) => `<span data-exit="D1">${words}</span>`;

describe.each([13, 14])("the page editor of Foundry %i", (generation) => {
  const open = () => openWorld({ generation, module: null });

  test("keeps classes and data on the tags that it knows", async () => {
    const page = await open();
    for (const html of [
      `<p ${OURS}>A <span ${OURS}>door <strong>to</strong> @UUID[.x]{the &lt;hall&gt;}</span>, <a ${OURS}>shut</a></p>`,
      `<div ${OURS}><section ${OURS}><h2 ${OURS}>A</h2><p ${OURS}></p></section></div>`,
      `<ul ${OURS}><li ${OURS}><p>A</p></li></ul>`,
      `<details ${OURS}><summary>A</summary><blockquote><p><em>B</em><br><code>C</code></p></blockquote></details>`,
      `<table ${OURS}><tbody><tr ${OURS}><td ${OURS}><p>A</p></td></tr></tbody></table>`,
    ])
      expect(await saved(page, html)).toBe(html);
  });

  test("loses buttons and empty spans, and puts marks in its own order", async () => {
    const page = await open();
    for (const [html, after] of [
      [`<p>Door <button type="button" ${OURS}>Reveal</button></p>`, "<p>Door Reveal</p>"],
      [`<p>Door${anchor("")}<a ${OURS}></a></p>`, "<p>Door</p>"],
      [`<div ${OURS}></div><!-- note -->`, `<div ${OURS}><p></p></div>`],
      [`<b>${anchor("A  door")}</b>`, `<p>${anchor("<strong>A door</strong>")}</p>`],
      [`<p>${anchor("A")}${anchor("B")}</p>`, `<p>${anchor("AB")}</p>`],
      [`<p>${anchor('A<span class="b">B</span>C')}</p>`, `<p>${anchor("A")}<span class="b">B</span>${anchor("C")}</p>`],
      [`<p><span ${OURS} style="font-family: serif">A</span></p>`, '<p><span style="font-family: serif;">A</span></p>'],
    ])
      expect(await saved(page, html)).toBe(after);
  });

  test("wraps the text of lists and tables as that generation does", async () => {
    const page = await open();
    const list = `<ul><li>${anchor("A")}</li></ul>`;
    const table = "<table><thead><tr><th>A</th></tr></thead><tbody><tr><td>B</td></tr></tbody></table>";
    const wrapped = `<ul><li><p>${anchor("A")}</p></li></ul><table><tbody><tr><th><p>A</p></th></tr><tr><td><p>B</p></td></tr></tbody></table>`;
    expect(await saved(page, list + table)).toBe(generation < 14 ? list + table : wrapped);
    expect(await saved(page, "<ul><li>A<p>B</p></li></ul>")).toBe("<ul><li><p>A</p><p>B</p></li></ul>");
  });

  test("types where it is asked, which can stretch, split or remove a span", async () => {
    const page = await open();
    const html = `<p>A ${anchor("red door")}.</p>`;
    for (const [change, after] of [
      [" <Shut>", `<p>A ${anchor("red door")}. &lt;Shut&gt;</p>`],
      [{ after: "door", type: "way" }, `<p>A ${anchor("red doorway")}.</p>`],
      [{ after: "red", type: "\n" }, `<p>A ${anchor("red")}</p><p>${anchor(" door")}.</p>`],
      [{ replace: "red door", type: "" }, "<p>A .</p>"],
    ])
      expect(await saved(page, html, change)).toBe(after);
    allowErrors(page, /^Stand-in:/);
    await expect(saved(page, html, { after: "gate", type: "!" })).rejects.toThrow('the page has no "gate"');
    await expect(editPage(page, "JournalEntry.none")).rejects.toThrow("is no page");
    expect(await page.locator(".page-editor").count()).toBe(0);
  });

  test("opens from the journal for an owner alone, fires the render hook, and saves what is typed", async () => {
    const page = await open();
    const uuid = await addPage(page, "<p>A door.</p>");
    const show = () => page.evaluate(async () => void (await game.journal.contents[0].sheet.render(true)));
    await page.evaluate(() => {
      globalThis.views = [];
      Hooks.on("renderJournalEntryPageSheet", ({ isView }) => globalThis.views.push(isView));
    });
    await show();
    await button(page, "Edit page").click();
    await page.getByRole("textbox", { name: "Page text" }).click();
    expect(await page.evaluate(() => globalThis.views)).toEqual([true, false]);
    expect(await seriousFaults(page, ".page-editor")).toEqual([]);
    await page.keyboard.type(" It is shut.");
    await button(page, "Save Entry").click();
    await until(() => page.locator(".journal-page-content").innerHTML()).toBe("<p>A door. It is shut.</p>");
    await page.locator(".page-editor").waitFor({ state: "detached" });

    await rejoin(page, { user: "player" });
    await show();
    expect(await page.locator(".journal-page-content").textContent()).toBe("A door. It is shut.");
    expect(await button(page, "Edit page").count()).toBe(0);
    allowErrors(page, /^Stand-in:/);
    await expect(editPage(page, uuid)).rejects.toThrow("is no page that this user may edit");
  });
});

test.each(["plain", "explored"])(
  "the pages of the frozen world %s keep their words and lose their buttons",
  async (frozen) => {
    const page = await openWorld({ frozen });
    const pages = await page.evaluate(async () => {
      const read = (html) => {
        const { body } = new DOMParser().parseFromString(html, "text/html");
        return { words: body.textContent.replace(/\s/g, ""), buttons: body.querySelectorAll("button").length };
      };
      const all = [];
      for (const { uuid, text } of game.journal.contents[0].pages) {
        const first = await standIn.editPage(uuid);
        all.push({ before: read(text.content), after: read(first), settled: first === (await standIn.editPage(uuid)) });
      }
      return all;
    });
    expect(pages.filter(({ before }) => before.buttons).length).toBeGreaterThan(3);
    for (const { before, after, settled } of pages)
      expect({ ...after, settled }).toEqual({ words: before.words, buttons: 0, settled: true });
  },
);
