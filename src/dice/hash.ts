export type Hash = [number, number, number, number];

function scramble(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

/**
 * 128 well-mixed bits from `parts`, read as lines of one text. They are the same on every engine, and saved ids depend
 * on them, so they must never change.
 */
export function hash(...parts: readonly (string | number)[]): Hash {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x299f31d0;
  let d = 0x082efa98;
  const text = parts.join("\n");
  for (let i = 0; i < text.length; i++) {
    a = (scramble(a ^ text.charCodeAt(i)) + d) | 0;
    b = (Math.imul(b ^ a, 0x2c1b3c6d) + (b >>> 15)) | 0;
    c = (Math.imul(c ^ b, 0x297a2d39) + (c >>> 13)) | 0;
    d = (Math.imul(d ^ c, 0x7feb352d) + (d >>> 17)) | 0;
  }
  return [scramble(a + d), scramble(b + a), scramble(c + b), scramble(d + c)];
}
