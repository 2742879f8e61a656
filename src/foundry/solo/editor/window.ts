import { checkSetting, settingFaults } from "../../../campaign/setting";
import { toSettingFile } from "../../../saved/setting-file";
import { html } from "../../../text/html";
import { InputError } from "../../../text/input-error";
import { t } from "../../../text/translate";
import { watchWorld } from "../../tables/watch";
import { listenToEntries } from "../../ui/entries";
import { templatesIn } from "../../ui/module";
import { failureOf } from "../../ui/notify";
import { partOf } from "../../ui/part";
import { Desk } from "./desk";
import { fileNameFor, readSettingFile } from "./file";
import { addRow, formContext, removeRow, showFaults } from "./form";
import { isBuiltIn } from "./store";
import { makeTables, tablesOfSetting } from "./tables";

const { ApplicationV2, DialogV2, HandlebarsApplicationMixin } = foundry.applications.api;

const template = templatesIn("setting");

/** "Solo settings". Typing never renders the form again, so the caret stays. */
class SettingEditor extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "tabledelve-editor",
    classes: ["tabledelve-editor"],
    tag: "form",
    window: { title: "TABLEDELVE.editor.title", icon: "fa-solid fa-earth-europe", resizable: true },
    position: { width: 940, height: 820 },
    form: { handler: SettingEditor.#onSave },
    actions: {
      choose: SettingEditor.#onChoose,
      copy: SettingEditor.#onCopy,
      pickFile: SettingEditor.#onPickFile,
      addRow: SettingEditor.#onAddRow,
      removeRow: SettingEditor.#onRemoveRow,
      revert: SettingEditor.#onRevert,
      delete: SettingEditor.#onDelete,
      export: SettingEditor.#onExport,
      makeTables: SettingEditor.#onMakeTables,
    },
  };

  static override PARTS = {
    shelf: { template: template("shelf"), scrollable: ["ul"] },
    form: { template: template("form"), scrollable: [""] },
    tables: { template: template("tables") },
    footer: { template: template("footer") },
  };

  readonly desk = new Desk();
  /** Faults are shown from the first try at saving, and not while a new row is still being filled in. */
  #checking = false;
  #stopWatching?: () => void;

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const { id: settingId, typed, damaged, shelf } = this.desk;
    const tables = tablesOfSetting(settingId).map(({ id, uuid, name }) => {
      return { id, uuid, label: name.replace(`${typed?.name ?? ""}: `, "") };
    });
    const context: object = {
      shelf,
      damaged,
      tables,
      setting: typed && formContext(typed),
      builtIn: isBuiltIn(settingId),
    };
    return context;
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    listenToEntries(this.element);
    this.element.addEventListener("input", ({ target }) => void this.#onInput(target as HTMLInputElement));
    this.#stopWatching = watchWorld({
      copy: () => void this.render({ parts: ["tables"] }),
      settings: () => void this.render(this.desk.isUnsaved ? { parts: ["shelf"] } : { parts: ["shelf", "form"] }),
    });
    partOf(this.element, "[aria-current=true]").focus();
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const { id, typed, canRevert } = this.desk;
    showFaults(this.element, this.#checking && typed ? settingFaults(typed) : []);
    const own = !isBuiltIn(id);
    const offered = { delete: own, revert: canRevert, makeTables: typed, copy: typed, save: own && typed };
    for (const [name, shown] of Object.entries(offered))
      partOf(this.element, `#tabledelve-editor-${name}`).hidden = !shown;
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  /** Unlike `rendered`, this holds while a part is being rendered again. */
  get #isOpen(): boolean {
    return this.#stopWatching !== undefined;
  }

  #tell(news = "", failure = ""): void {
    if (!this.#isOpen) return;
    partOf(this.element, ".tabledelve-news").textContent = news;
    partOf(this.element, ".tabledelve-failure").textContent = failure;
  }

  /** Shows everything afresh, with the focus on the first of `focus` that is there. */
  async #show(...focus: string[]): Promise<void> {
    await this.render({ parts: ["shelf", "form", "tables"] });
    if (!this.#isOpen) return;
    this.#tell();
    const [first] = focus.flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? []);
    first?.focus();
  }

  /** Tells how `work` went: by its answer, or else by the string `editor.failed.<key>`. */
  async #attempt(key: string, work: () => Promise<string> | string): Promise<void> {
    this.#checking ||= key !== "import";
    try {
      const news = await work();
      this.#checking = false;
      await this.#show();
      this.#tell(news);
    } catch (error) {
      await this.#show(...(key === "import" ? [] : ["[aria-invalid=true]"]));
      this.#tell("", failureOf(`editor.failed.${key}`, error));
    }
  }

  async #onInput(field: HTMLInputElement): Promise<void> {
    if (field.type === "file") return this.#import(field);
    const value = field.type === "checkbox" ? field.checked : field.value;
    this.desk.edit((typed) => foundry.utils.setProperty(typed, field.name, value));
    this.#tell();
    await this.render({ parts: field.name.endsWith(".symbol") ? ["shelf", "form"] : ["shelf"] });
  }

  async #import(picker: HTMLInputElement): Promise<void> {
    const [file] = picker.files ?? [];
    if (!file) return;
    await this.#attempt("import", async () => {
      this.desk.add(await readSettingFile(file));
      return t("editor.done.import", { name: (await this.desk.save()).setting.name });
    });
  }

  static #onSave(this: SettingEditor): Promise<void> {
    return this.#attempt("save", async () => t("editor.done.save", { name: (await this.desk.save()).setting.name }));
  }

  static #onMakeTables(this: SettingEditor): Promise<void> {
    return this.#attempt("tables", async () => {
      const count = await makeTables(await this.desk.save());
      return t(count ? "editor.done.tablesKept" : "editor.done.tables", { count });
    });
  }

  static #onExport(this: SettingEditor): Promise<void> {
    const { damaged, typed } = this.desk;
    return this.#attempt("export", () => {
      const file = fileNameFor((damaged ?? typed)?.name ?? "");
      foundry.utils.saveDataToFile(damaged?.text ?? toSettingFile(checkSetting(typed)), "application/json", file);
      return t("editor.done.export", { file });
    });
  }

  static async #onDelete(this: SettingEditor): Promise<void> {
    const { id, damaged, typed } = this.desk;
    const name = (damaged ?? typed)?.name.trim() || t("editor.unnamed");
    const sure = await DialogV2.confirm({
      window: { title: "TABLEDELVE.editor.delete.title", icon: "fa-solid fa-trash" },
      content: html`<p>${t("editor.delete.question", { name })}</p>`.markup,
    });
    if (!sure) return;
    await this.#attempt("delete", async () => {
      await this.desk.delete(id);
      return t("editor.done.delete", { name });
    });
    if (this.#isOpen) partOf(this.element, "[aria-current=true]").focus();
  }

  static #onChoose(this: SettingEditor, _event: Event, button: HTMLElement): Promise<void> {
    this.desk.choose(button.dataset.id ?? "");
    return this.#show();
  }

  static #onCopy(this: SettingEditor): Promise<void> {
    const { typed } = this.desk;
    if (typed) this.desk.add({ ...typed, name: t("editor.copyName", { name: typed.name }) });
    return this.#show("[name=name]");
  }

  static #onPickFile(this: SettingEditor): void {
    partOf(this.element, "[type=file]").click();
  }

  static #onRevert(this: SettingEditor): Promise<void> {
    this.desk.revert();
    return this.#show("[name=name]");
  }

  static #onAddRow(this: SettingEditor, _event: Event, { dataset: { path = "" } }: HTMLElement): Promise<void> {
    let name = "";
    this.desk.edit((typed) => (name = addRow(typed, path)));
    return this.#show(`[name="${name}"]`);
  }

  static #onRemoveRow(this: SettingEditor, _event: Event, { dataset: { path = "" } }: HTMLElement): Promise<void> {
    this.desk.edit((typed) => removeRow(typed, path));
    return this.#show(`[data-path="${path}"]`, `[data-path="${path.replace(/(\.kinds)?\.\d+$/, "")}"]`);
  }
}

/** Kept after closing, so that a stray Escape loses no typing. */
let editor: SettingEditor | undefined;

/** Opens the editor, at the setting with `id` if one is given. */
export async function openSettingEditor(id?: string): Promise<void> {
  if (!game.user.isGM) throw new InputError("gmOnly");
  editor ??= new SettingEditor();
  if (id) editor.desk.choose(id);
  await editor.render({ force: true });
  await editor.maximize();
}
