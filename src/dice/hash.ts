export type Hash = [number, number, number, number];

function scramble(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return b ^ (b >>> 16);
}

/** 128 well-mixed bits, the same on every engine. Saved ids depend on it, so it must never change. */
export function hash(text: string): Hash {
  let [a, b, c, d] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
  for (let i = 0; i < text.length; i++) {
    a = scramble(a ^ text.charCodeAt(i)) + d;
    b = Math.imul(b ^ a, 0x2c1b3c6d) + (b >>> 15);
    c = Math.imul(c ^ b, 0x297a2d39) + (c >>> 13);
    d = Math.imul(d ^ c, 0x7feb352d) + (d >>> 17);
  }
  return [scramble(a + d), scramble(b + a), scramble(c + b), scramble(d + c)];
}
