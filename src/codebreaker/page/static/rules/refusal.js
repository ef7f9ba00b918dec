/** Something was refused, and nothing changed. The code is for programs; the message is one sentence for people. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {unknown} [cause] */
  constructor(code, message, cause) {
    super(message, { cause });
    this.code = code;
  }
}

/** Whether it is one with any of these codes. @param {unknown} error @param {string[]} codes */
export const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);

/** A refusal's sentence. Any other error is a fault of ours, and is thrown on. @param {unknown} error */
export function sentenceOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** Whether `check` runs without a refusal. @param {() => unknown} check */
export function passes(check) {
  try {
    check();
    return true;
  } catch (error) {
    return !sentenceOf(error);
  }
}
