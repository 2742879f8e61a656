export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** With a capital and a stop, which a GM's own row may lack. */
export const sentence = (text: string): string =>
  capitalised(text.endsWith(".") || /[.!?…]["'’”)]?$/.test(text) ? text : `${text}.`);
