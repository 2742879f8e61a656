export const SECRET = /xyzzy/i;

const block = (body) => `<section class="secret" id="secret-1">${body}</section>`;

/** Every way to put a secret in a row's description. The secret has dice and a colon, as a row's public part may. */
export const FORMS = {
  "after GM:": (open) => `<p>${open} GM: Xyzzy: [[1d1+776]] xyzzy</p>`,
  "in brackets": (open) => `<p>${open} (gm: xyzzy)</p>`,
  "after a bold GM": (open) => `<p>${open}</p><p><strong>GM</strong>: xyzzy</p><p>More xyzzy</p>`,
  "in a block below": (open) => `<p>${open}</p>${block("<p>Xyzzy: [[1d1+776]]</p><ul><li>xyzzy</li></ul>")}`,
  "in a block above": (open) => `${block("<p>Xyzzy</p>")}<p>${open}</p>`,
  "in nested blocks": (open) => `<p>${open}</p>${block(`${block("<p>xyzzy</p>")}<p>xyzzy</p>`)}`,
};
