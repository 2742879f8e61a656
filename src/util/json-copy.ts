/** A deep copy as plain JSON, so without what is undefined. */
export const jsonCopy = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;
