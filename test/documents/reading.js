/** A page of a journal as the GM reads it, with a bar between table cells. */
export const textOf = ({ pages }, id) =>
  pages
    .find(({ _id }) => _id === id)
    .text.content.replace(/@UUID\[[^\]]+\]\{([^}]+)\}/g, "$1")
    .replaceAll("</td><td>", " | ")
    .replace(/<\/(p|tr|li|h2)>/g, "\n")
    .replace(/<[^>]+>/g, "");
