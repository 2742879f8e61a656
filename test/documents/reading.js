import { buttonsOn } from "../../src/documents/key/buttons";

/** A page of a journal as the GM reads it, with a bar between table cells. */
export const textOf = ({ pages }, id) =>
  pages
    .find(({ _id }) => _id === id)
    .text.content.replace(/@UUID\[[^\]]+\]\{([^}]+)\}/g, "$1")
    .replaceAll("</td><td>", " | ")
    .replace(/<\/(p|tr|li|h2)>/g, "\n")
    .replace(/<[^>]+>/g, "");

/** The `data-*` of each button that a page gets when it is shown. */
export const actionsOn = (dungeon, page) => buttonsOn(dungeon, "instance", page).map(({ dataset }) => dataset);
