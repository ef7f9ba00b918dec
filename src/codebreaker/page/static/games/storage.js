// The browser's storage, which may be blocked, full or damaged. None of those stops a game: what cannot be stored is
// kept in memory. Each thing has a key of its own, so two tabs never write over each other's results.

const PREFIX = "codebreaker/";
export const FORMAT = 1;

/** Values that could not be stored. @type {Map<string, string>} */
const memory = new Map();
/** Keys written by a later release, which are left as they are. */
const newer = new Set();
const told = new Set();
let trouble = "";

/** @param {string} sentence */
function report(sentence) {
  if (!told.has(sentence)) trouble = sentence;
  told.add(sentence);
}

/** What went wrong since the last call, if anything. Each kind of trouble is told once a visit. */
export function takeTrouble() {
  const sentence = trouble;
  trouble = "";
  return sentence;
}

/** @param {string} key */
export function textAt(key) {
  try {
    return memory.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    // Blocked storage is reported when there is something to save.
    return null;
  }
}

/**
 * @template T
 * @param {string} key
 * @param {(value: any) => T} parse throws if the value is not sound
 * @returns {T | null}
 */
export function read(key, parse) {
  const text = textAt(key);
  if (text === null) return null;
  try {
    const value = JSON.parse(text);
    if (value.format === FORMAT) return parse(value);
    if (value.format > FORMAT) {
      newer.add(key);
      report("Some saved data is from a newer release, so it is left untouched.");
      return null;
    }
  } catch {
    // Reported below.
  }
  report("Some saved data was damaged and could not be used.");
  return null;
}

/** Returns whether the value will outlast this visit. @param {string} key @param {object} value */
export function store(key, value) {
  const text = JSON.stringify({ ...value, format: FORMAT });
  memory.set(key, text);
  if (newer.has(key)) return false;
  try {
    localStorage.setItem(PREFIX + key, text);
    return memory.delete(key);
  } catch {
    report("Storage is full or blocked, so games last only while this page is open.");
    return false;
  }
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set(memory.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Blocked: memory holds all there is.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** Calls `listener` when another tab stores under `key`. @param {string} key @param {() => void} listener @param {AbortSignal} [signal] */
export function watch(key, listener, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener(), { signal });
}

/** For the `parse` functions. @param {unknown} condition */
export function demand(condition) {
  if (!condition) throw new TypeError("unsound value");
}

/** @param {unknown} value @param {number} most */
export const isCount = (value, most) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
