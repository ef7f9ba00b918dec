import { read, store, watch } from "./storage.js";

const DEFAULTS = {
  level: "classic",
  /** "system", "light" or "dark" */
  theme: "system",
  /** "edition", "pegs" or "counts" */
  feedback: "edition",
  labels: true,
  ranked: true,
  draftCheck: false,
};

export const settings = { ...DEFAULTS };
/** Fires "change". */
export const settingsEvents = new EventTarget();

function refresh() {
  const saved = read("settings", (value) => value) ?? {};
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    Object.assign(settings, { [name]: typeof saved[name] === typeof fallback ? saved[name] : fallback });
  }
  settingsEvents.dispatchEvent(new Event("change"));
}

/** @param {Partial<typeof DEFAULTS>} change */
export function changeSettings(change) {
  store("settings", { ...settings, ...change });
  refresh();
}

refresh();
watch("settings", refresh);
