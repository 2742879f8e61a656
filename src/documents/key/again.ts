// The buttons that change a dungeon from its key.
import type { Dungeon, Room } from "../../plan/model";
import { html, type Content } from "../../text/html";
import { t } from "../../text/translate";
import { element } from "./prose";

export function rerollButton({ id }: Room): Content {
  return element(
    "p",
    html`<button type="button" data-tabledelve="reroll" data-room="${id}">${t("key.again.reroll")}</button>`,
  );
}

export function overviewButtons({ exploration, rerolls }: Dungeon): Content {
  const rollsAgain = rerolls !== undefined;
  const actions = [
    ...(exploration ? ["undoExplore", "exploreAll"] : []),
    ...(exploration && rollsAgain ? ["rerollUnseen"] : []),
    ...(rollsAgain ? ["addLevel"] : []),
  ];
  return actions.map((action) =>
    element("p", html`<button type="button" data-tabledelve="${action}">${t(`key.again.${action}`)}</button>`),
  );
}
