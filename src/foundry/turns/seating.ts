// "Who builds?": the GM names the players, puts them in order, and starts.
import { randomSeed, type Request } from "../../rulesets/request";
import type { Build, Player } from "../../rulesets/station/turns/model";
import { startBuild } from "../../rulesets/station/turns/start";
import { InputError, reasonOf } from "../../text/input-error";
import { t } from "../../text/translate";
import { loadFor } from "../tables/themes";
import { confirm } from "../ui/dialogs";
import { failureOf } from "../ui/notify";
import { ModuleWindow, partsIn } from "../ui/window";
import { exclusively } from "../world/transaction";
import { announce } from "./cards";
import { openMat } from "./entry";
import { noteOn } from "./panel";
import { currentSitting, saveSitting, type StockOptions } from "./store";

const LONGEST_NAME = 40;

/** What the generator hands over. */
interface Order {
  request: Request;
  stocking: StockOptions;
  onStart(): unknown;
}

interface Seat extends Player {
  isTaken: boolean;
}

/** Players come first, and those who are connected are ticked. */
const usersSeats = (): Seat[] =>
  game.users.contents
    .toSorted((a, b) => Number(a.isGM) - Number(b.isGM) || Number(b.active) - Number(a.active))
    .map(({ id, name, active, isGM }) => ({ id, name, isTaken: active && !isGM }));

/** If the world has a build, whether the GM gives it up. One who does not is shown it. */
async function mayReplace(): Promise<boolean> {
  const ask = (question: string): Promise<boolean> => confirm(t("mat.title"), "fa-chess-board", question);
  try {
    if (!currentSitting()) return true;
  } catch (error) {
    return ask(t("mat.ask.unreadable", { reason: reasonOf(error) }));
  }
  if (await ask(t("mat.ask.replace"))) return true;
  await openMat();
  return false;
}

class Seating extends ModuleWindow {
  static override DEFAULT_OPTIONS = {
    id: "tabledelve-seating",
    classes: ["tabledelve-seating"],
    position: { width: 420 },
    window: { icon: "fa-solid fa-chess-board" },
    actions: { shift: Seating.#onShift, add: Seating.#onAdd, start: Seating.#onStart },
  };

  static override PARTS = partsIn("turns", { seating: { scrollable: ["ol"] } });

  readonly #order: Order;
  /** What the request comes to. A wrong one is refused before the window opens. */
  readonly #trial: Build;
  readonly #seats = usersSeats();
  #isStarting = false;

  constructor(order: Order) {
    super();
    this.#order = order;
    this.#trial = startBuild(order.request, [{ id: game.user.id, name: game.user.name }]);
  }

  override get title(): string {
    return t("mat.title");
  }

  protected contextOf(): object {
    const { rooms, options } = this.#trial;
    return {
      summary: t("mat.seating.summary", { rooms, mat: String(options.fit).replace("x", "×") }),
      heading: t("mat.seating.heading"),
      seats: this.#seats.map((seat, i) => ({
        ...seat,
        note: noteOn(seat),
        shifts: [
          { by: -1, icon: "fa-arrow-up", label: t("mat.seating.earlier", { name: seat.name }), isSpent: i === 0 },
          {
            by: 1,
            icon: "fa-arrow-down",
            label: t("mat.seating.later", { name: seat.name }),
            isSpent: i === this.#seats.length - 1,
          },
        ],
      })),
      typed: this.isOpen ? this.part<HTMLInputElement>("[name=seat]").value : "",
      longest: LONGEST_NAME,
      words: { seat: t("mat.seating.seat"), add: t("mat.seating.add"), start: t("mat.seating.start") },
    };
  }

  protected onOpen(): (() => void)[] {
    this.element.addEventListener("change", ({ target }) => {
      const { value, checked, type } = target as HTMLInputElement;
      const seat = this.#seats.find(({ id }) => id === value);
      if (seat && type === "checkbox") seat.isTaken = checked;
    });
    this.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target === this.part("[name=seat]")) void this.#add();
    });
    this.part("[data-action=start]").focus();
    return [];
  }

  async #add(): Promise<void> {
    const field = this.part<HTMLInputElement>("[name=seat]");
    const name = field.value.trim();
    if (!name) return;
    field.value = "";
    this.#seats.push({ id: `seat-${this.#seats.length}`, name, isTaken: true });
    await this.render();
  }

  async #start(): Promise<void> {
    // A name that was typed is meant, though Add was not pressed.
    await this.#add();
    const players = this.#seats.filter(({ isTaken }) => isTaken).map(({ id, name }) => ({ id, name }));
    if (!players.length) throw new InputError("mat.nobody");
    const { request, stocking, onStart } = this.#order;
    const build = startBuild(request, players);
    if (!(await mayReplace())) return;
    await exclusively(() => saveSitting({ id: foundry.utils.randomID(), stocking, build }));
    await Promise.all([this.close(), onStart()]);
    await announce(t("mat.cards.started", { names: players.map(({ name }) => name).join(", ") }));
    await openMat();
  }

  static async #onShift(this: Seating, _event: Event, { dataset, ariaDisabled }: HTMLElement): Promise<void> {
    if (ariaDisabled === "true") return;
    const from = this.#seats.findIndex(({ id }) => id === dataset.seat);
    this.#seats.splice(from + Number(dataset.by), 0, ...this.#seats.splice(from, 1));
    await this.render();
  }

  static async #onAdd(this: Seating): Promise<void> {
    await this.#add();
  }

  static async #onStart(this: Seating): Promise<void> {
    if (this.#isStarting) return;
    this.#isStarting = true;
    try {
      await this.#start();
    } catch (error) {
      this.tell(failureOf("mat.failed.start", error));
    } finally {
      this.#isStarting = false;
    }
  }
}

let seating: Seating | undefined;

/** Throws if the request is wrong. Players see the build's seed, so it is never the generator's. */
export async function askWhoBuilds(order: Order): Promise<void> {
  const request = { ...order.request, seed: randomSeed() };
  await loadFor(request);
  await seating?.close();
  await (seating = new Seating({ ...order, request })).present();
}
