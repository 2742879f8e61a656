import { titleOf } from "../../documents/key/key";
import type { RerollChoice } from "../../edit/edit";
import { CONTENTS, type Room } from "../../plan/model";
import { html, type Html } from "../../text/html";
import { capitalised } from "../../text/sentence";
import { t } from "../../text/translate";

/** A secret door is part of the map, so it cannot be picked. */
const PICKABLE = CONTENTS.filter((content) => content !== "secret");

function choiceIn(form: HTMLFormElement): RerollChoice {
  const data = new FormData(form);
  const how = data.get("how");
  if (how !== "pick") return { how: how === "shape" ? "shape" : "contents" };
  return { how, contents: PICKABLE.filter((content) => data.getAll("contents").includes(content)) };
}

function formFor({ contents }: Room): string {
  const way = (how: RerollChoice["how"]): Html =>
    html`<label class="checkbox">
        <input type="radio" name="how" value="${how}" ${how === "contents" && "checked"} />
        ${t(`again.ways.${how}.label`)}
      </label>
      <p class="hint">${t(`again.ways.${how}.hint`)}</p>`;
  const boxes = PICKABLE.map(
    (content) =>
      html`<label class="checkbox">
        <input type="checkbox" name="contents" value="${content}" ${contents.includes(content) && "checked"} />
        ${capitalised(t(`key.contents.${content}`))}
      </label>`,
  );
  return html`<div class="tabledelve-again" role="radiogroup" aria-label="${t("again.question")}">
    ${way("contents")} ${way("shape")} ${way("pick")}
    <div class="tabledelve-picks">${boxes}</div>
  </div>`.markup;
}

/** Ticking a box means picking by hand. */
function followBoxes(element: HTMLElement): void {
  const pick = element.querySelector<HTMLInputElement>("[name=how][value=pick]");
  element.querySelector(".tabledelve-picks")?.addEventListener("change", () => pick?.click());
}

/** Gives nothing if the GM closes the dialog. */
export async function askHowToReroll(room: Room): Promise<RerollChoice | undefined> {
  const answer: unknown = await foundry.applications.api.DialogV2.prompt({
    window: { title: t("again.title", { room: titleOf(room) }), icon: "fa-solid fa-dice" },
    content: formFor(room),
    render: (_event: Event, dialog: { element: HTMLElement }) => followBoxes(dialog.element),
    ok: {
      label: "TABLEDELVE.again.roll",
      icon: "fa-solid fa-dice",
      callback: (_event: Event, { form }: HTMLButtonElement) => form && choiceIn(form),
    },
  });
  return (answer ?? undefined) as RerollChoice | undefined;
}
