import { escapeHTML } from "../core/utils.js";
import { enrichHTML } from "./enrich.js";
import { DocumentSheetV2 } from "./journal-sheet.js";

/** The view mode alone, with Foundry's own button to draw. */
export class RollTableSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["roll-table-sheet"],
    position: { width: 720 },
    actions: {
      drawResult() {
        return this.document.draw();
      },
    },
  };

  _renderHTML() {
    const { description, results } = this.document;
    const row = (result) => `<tr><td>${result.range.join("–")}</td>
      <td>${escapeHTML(result.name)}${result.description}</td></tr>`;
    return enrichHTML(`${description}<table>${results.map(row).join("")}</table>`);
  }

  _replaceHTML(html, content) {
    content.innerHTML = `<div class="scrollable" tabindex="0">${html}</div>
      <footer class="form-footer"><button type="button" data-action="drawResult">Draw Result</button></footer>`;
  }
}
