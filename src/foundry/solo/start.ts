import { MAX_PARTY } from "../../campaign/actions";
import type { CampaignRequest } from "../../campaign/model";
import { newCampaign } from "../../campaign/start";
import { placeOf, visible } from "../../campaign/visible";
import { randomSeed } from "../../rulesets/request";
import { SQUARES } from "../../rulesets/solo/grid";
import { ATTRIBUTES } from "../../rulesets/solo/model";
import { campaignsIn, load } from "../../sync/campaign/save";
import { html } from "../../text/html";
import { InputError, reasonOf } from "../../text/input-error";
import { t } from "../../text/translate";
import { partOf } from "../ui/part";
import { world } from "../world/database";
import { damageNotice, settingsInWorld } from "./editor/store";
import { openSettingEditor } from "./editor/window";
import { ifFilled, select, template, text, typedIn, type Choice, type Typed } from "./fields";
import { houseRuleFields } from "./forms";
import { tell, tellFailure } from "./notice";
import { begin, remove, watchCampaigns } from "./steps";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const NEEDED: readonly string[] = ["CON", "DEX", "LK", "CHR"];

interface Row {
  name?: string;
  attributes?: Typed;
}

function summaryOf({ id, name }: { id: string; name: string }): object {
  const labels = {
    resume: t("soloPlay.start.resumeNamed", { name }),
    remove: t("soloPlay.start.deleteNamed", { name }),
  };
  try {
    const seen = visible(load(world, id).campaign);
    const party = seen.party.map((member) => member.name).join(", ");
    return {
      id,
      name,
      ...labels,
      summary: t("soloPlay.start.summary", { day: seen.day.number, place: placeOf(seen), party }),
    };
  } catch (error) {
    return { id, name, ...labels, fault: reasonOf(error) };
  }
}

const settingChoices = (): Choice[] => settingsInWorld().map(({ id, setting }) => [id, setting.name]);

/** The world's campaigns, and the form for a new one. */
export class StartWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "tabledelve-solo-start",
    classes: ["tabledelve-solo", "tabledelve-start"],
    tag: "form",
    window: { title: "TABLEDELVE.soloPlay.title", icon: "fa-solid fa-compass", resizable: true },
    position: { width: 700 },
    form: { handler: StartWindow.#onBegin },
    actions: {
      resume: StartWindow.#onResume,
      remove: StartWindow.#onDelete,
      addRow: StartWindow.#onAddRow,
      dropRow: StartWindow.#onDropRow,
      editSetting: StartWindow.#onEditSetting,
    },
  };

  static override PARTS = {
    campaigns: { template: template("campaigns") },
    request: { template: template("request"), templates: [template("field")] },
    recruits: { template: template("recruits") },
    rules: { template: template("rules"), templates: [template("field")] },
    notice: { template: template("notice") },
    begin: { template: template("begin") },
  };

  #rows: Row[] = [{}];
  #busy = false;
  #stopWatching?: () => void;
  readonly #play: (id: string) => Promise<void>;

  constructor(play: (id: string) => Promise<void>) {
    super();
    this.#play = play;
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const context: object = {
      campaigns: campaignsIn(world).map(summaryOf),
      request: [text("name", "campaign"), select("setting", "setting", settingChoices(), "", 1)],
      damage: damageNotice(),
      rules: [
        text("seed", "seed", undefined, 1),
        select(
          "at",
          "at",
          SQUARES.map((square) => [square, String(square)]),
          "",
          1,
        ),
        ...houseRuleFields({ healing: 1, pointsByLevel: false }),
      ],
      attributes: ATTRIBUTES,
      full: this.#rows.length >= MAX_PARTY,
      rows: this.#rows.map(({ name, attributes }, i) => {
        const label = (field: string): string => t("soloPlay.start.cell", { number: i + 1, field });
        return {
          name,
          label: label(t("soloPlay.fields.name")),
          drop: this.#rows.length > 1 && t("soloPlay.start.dropRow", { number: i + 1 }),
          scores: ATTRIBUTES.map((key) => ({
            path: `party.${i}.attributes.${key}`,
            label: label(key),
            value: attributes?.[key],
            placeholder: NEEDED.includes(key) ? "" : 10,
          })),
        };
      }),
    };
    return context;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = watchCampaigns(() => void this.render({ parts: ["campaigns"] }));
    Hooks.on("tabledelve.settingsChanged", this.#listSettings);
    partOf(this.element, "[data-action=resume], [name=name]").focus();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#stopWatching?.();
    Hooks.off("tabledelve.settingsChanged", this.#listSettings);
  }

  /** In place, so that the name typed beside it stays. */
  readonly #listSettings = (): void => {
    const list = partOf<HTMLSelectElement>(this.element, "[name=setting]");
    const chosen = list.value;
    list.replaceChildren(...settingChoices().map(([id, name]) => new Option(name, String(id), false, id === chosen)));
    partOf(this.element, ".tabledelve-damage").textContent = damageNotice();
  };

  #typedRows(): Row[] {
    return Object.values(typedIn(this.element).party as Record<string, Row>);
  }

  async #showRows(rows: Row[]): Promise<void> {
    this.#rows = rows;
    await this.render({ parts: ["recruits"] });
    partOf(this.element, `[name="party.${rows.length - 1}.name"]`).focus();
  }

  async #run(work: () => Promise<unknown>, failure: string): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const { element } = this;
    tell(element, "");
    try {
      await work();
    } catch (error) {
      tellFailure(element, failure, error);
    } finally {
      this.#busy = false;
    }
  }

  static #onBegin(this: StartWindow): Promise<void> {
    return this.#run(async () => {
      const typed = typedIn(this.element);
      const setting = settingsInWorld().find(({ id }) => id === typed.setting)?.setting;
      if (!setting) throw new InputError("soloPlay.setting");
      const rows = this.#typedRows();
      // Spare rows at the end are no fault. One in the middle is, or the numbers in messages would be off.
      const last = rows.findLastIndex(({ name, attributes }) => ifFilled({ name, ...attributes }));
      const party = rows.slice(0, Math.max(1, last + 1));
      const seed = String(typed.seed).trim() || randomSeed();
      await this.#play(await begin(newCampaign({ ...typed, setting, party, seed } as CampaignRequest)));
    }, "begin");
  }

  static #onResume(this: StartWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.#run(() => this.#play(dataset.id ?? ""), "open");
  }

  static async #onDelete(this: StartWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const { id = "", name = "" } = dataset;
    const sure = await foundry.applications.api.DialogV2.confirm({
      window: { title: "TABLEDELVE.soloPlay.start.delete", icon: "fa-solid fa-trash" },
      content: html`<p>${t("soloPlay.start.question", { name })}</p>`.markup,
    });
    if (sure === true && this.rendered) await this.#run(() => remove(id), "delete");
  }

  static #onAddRow(this: StartWindow): Promise<void> {
    return this.#showRows([...this.#typedRows(), {}]);
  }

  static #onDropRow(this: StartWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.#showRows(this.#typedRows().toSpliced(Number(dataset.row), 1));
  }

  static async #onEditSetting(this: StartWindow): Promise<void> {
    await openSettingEditor(String(typedIn(this.element).setting));
  }
}
