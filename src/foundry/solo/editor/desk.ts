// What the editor has open. Typing is kept for each setting until it is saved or given up, so nothing needs asking.
import { checkSetting } from "../../../campaign/setting";
import type { Setting } from "../../../rulesets/solo/model";
import { t } from "../../../text/translate";
import { damagedSettings, isBuiltIn, settingsInWorld, storeSetting, type Damaged, type Shelved } from "./store";

export class Desk {
  /** These have a setting's shape, but any field may hold whatever was typed. */
  readonly #drafts = new Map<string, Setting>();
  #chosen = "";

  /** The chosen setting's, or the first's if that has gone. */
  get id(): string {
    const ids = [...this.#whole(), ...damagedSettings()].map(({ id }) => id);
    return ids.includes(this.#chosen) ? this.#chosen : (ids[0] ?? "");
  }

  /** Nothing while a damaged one is chosen. */
  get typed(): Setting | undefined {
    const chosen = this.id;
    return this.#whole().find(({ id }) => id === chosen)?.setting;
  }

  get damaged(): Damaged | undefined {
    return damagedSettings().find(({ id }) => id === this.#chosen);
  }

  get isUnsaved(): boolean {
    return this.#drafts.has(this.#chosen);
  }

  get canRevert(): boolean {
    return this.isUnsaved && settingsInWorld().some(({ id }) => id === this.#chosen);
  }

  /** For the template. */
  get shelf(): object[] {
    const chosen = this.id;
    const entry = (id: string, name: string, state?: string): object => ({
      id,
      name: name.trim() || t("editor.unnamed"),
      state: state && t(`editor.states.${state}`),
      current: String(id === chosen),
    });
    return [
      ...this.#whole().map(({ id, setting }) =>
        entry(id, setting.name, isBuiltIn(id) ? "builtIn" : this.#drafts.has(id) ? "unsaved" : undefined),
      ),
      ...damagedSettings().map(({ id, name }) => entry(id, name, "damaged")),
    ];
  }

  #whole(): Shelved[] {
    const saved = settingsInWorld().map(({ id, setting }): [string, Setting] => [id, setting]);
    return [...new Map([...saved, ...this.#drafts])].map(([id, setting]) => ({ id, setting }));
  }

  choose(id: string): void {
    this.#chosen = id;
  }

  /** Opens a setting that is not yet saved. */
  add(setting: Setting): void {
    this.#chosen = foundry.utils.randomID();
    this.#drafts.set(this.#chosen, structuredClone(setting));
  }

  edit(change: (typed: Setting) => void): void {
    const draft = structuredClone(this.typed);
    if (!draft || isBuiltIn(this.id)) return;
    change(draft);
    this.#drafts.set(this.#chosen, draft);
  }

  revert(): void {
    this.#drafts.delete(this.#chosen);
  }

  /** Answers the tidied setting, or throws its first fault. */
  async save(): Promise<Shelved> {
    const [id, draft] = [this.id, this.#drafts.get(this.id)];
    const setting = checkSetting(this.typed);
    if (draft) await storeSetting(id, setting);
    // What was typed during the write is still to be saved.
    if (this.#drafts.get(id) === draft) this.#drafts.delete(id);
    return { id, setting };
  }

  async delete(id: string): Promise<void> {
    await storeSetting(id);
    this.#drafts.delete(id);
  }
}
