// Every word of the page, from the catalogue of the language in use. docs/languages.md describes the messages, which
// Python has parsed. The language can change, so nothing may be worded while a module loads, and no wording is stored.

/** @typedef {import("./keys.js").Key} Key */
/** @typedef {string | (string | [name: string, type?: string, detail?: any])[]} Message */
/** Numbers, text, elements, other messages as `{ say: key, ...values }`, and lists of these. With `level` come its words. @typedef {Record<string, any>} Values */
/**
 * A piece of a sentence. One that is more than text says what else it is, so that it can be drawn.
 * @typedef {{ text: string, colour?: number, code?: number[], given?: string | Node, tag?: string, inner?: Part[] }} Part
 */
/** Further types of hole. @typedef {Record<string, (value: any) => Part>} Types */

/** @type {Record<string, Record<string, Message>>} */
const catalogues = {};
/** @type {Record<string, Promise<Record<string, Message>>>} */
const fetching = {};
/** @type {Record<string, Message>} */
let messages = {};
/** Making one of Intl's objects is slow, so each is kept. @type {Record<string, any>} */
let made = {};
/** The name of the catalogue in use. */
export let language = "";

/** After a failure, the next call tries again. @param {string} name of a catalogue @param {"first" | "rest"} part */
export function fetchWords(name, part) {
  const path = `../words/${name}/${part}.json`;
  catalogues[name] ??= {};
  fetching[path] ??= fetch(new URL(path, import.meta.url))
    .then((reply) => (reply.ok ? reply.json() : Promise.reject(reply)))
    .then((groups) => {
      for (const group in groups)
        for (const key in groups[group]) catalogues[name][`${group}.${key}`] = groups[group][key];
      return catalogues[name];
    })
    .catch((error) => {
      delete fetching[path];
      throw error;
    });
  return fetching[path];
}

/** @param {string} name of a catalogue */
export const fetchAllWords = (name) => Promise.all([fetchWords(name, "first"), fetchWords(name, "rest")]);

/** @param {string} name of a catalogue that has been fetched */
export function speak(name) {
  if (name !== language) [language, messages, made] = [name, catalogues[name], {}];
}

/** For `Intl` and for the `lang` attribute. */
export const locale = () => String(messages["language.tag"]);

/** @param {"NumberFormat" | "ListFormat" | "PluralRules"} kind @param {object} [options] */
const intl = (kind, options) =>
  (made[kind + JSON.stringify(options)] ??= Reflect.construct(Intl[kind], [locale(), options]));

/** For a key that is put together from data. @param {string} key @returns {key is Key} */
export const isKey = (key) => key in messages;

/** @param {Part[]} pieces */
export const textOf = (pieces) => pieces.map(({ text }) => text).join("");

/** A message as text. @param {Key} key @param {Values} [values] */
export const t = (key, values) => textOf(parts(key, values));

/** One after another, leaving out any that is empty. @param {unknown[]} all */
export const sentences = (...all) => all.filter(Boolean).join(between("sentences"));

/** Short phrases with commas between them, leaving out any that is empty. @param {unknown[]} all */
export const phrases = (...all) => all.filter(Boolean).join(between("phrases"));

/** Separate facts on one line, leaving out any that is empty. @param {unknown[]} all */
export const dotted = (...all) => all.filter(Boolean).join(" · ");

/** Halves go away from zero, as Python's coach rounds them. @param {number} value */
export const nearestWhole = (value) => Math.sign(value) * Math.floor(Math.abs(value) + 0.5 + 1e-9);

/** `1,296`, or with decimals. @param {number} value @returns {string} */
export function figure(value, decimals = 0) {
  const rounded = nearestWhole(value * 10 ** decimals) / 10 ** decimals;
  return intl("NumberFormat", { minimumFractionDigits: decimals }).format(rounded || 0);
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Part[]} pieces */
function capitalised(pieces) {
  const at = pieces.findIndex(({ text }) => text);
  return pieces.map((part, index) => (index === at && !part.given ? { ...part, text: capital(part.text) } : part));
}

/**
 * A message that ends in a full stop starts with a capital, unless it starts with text that it was given.
 * @param {string} key @param {Values} [values] @param {Types} [types] @returns {Part[]}
 */
export function parts(key, values, types = {}) {
  const message = messages[key];
  const pieces = filled(message, { form: "", ...values }, types);
  return String(message.at(-1)).endsWith(".") ? capitalised(pieces) : pieces;
}

/** @param {string} join @returns {string} */
const between = (join, last = false) => textOf(parts(`join.${join}`, { first: "", second: "", last }));

/** @param {Values["level"]} level @param {string} name such as `peg_one` or `exact_count_many` */
function noun(level, name) {
  const [, role, count, form] = /^([a-z]+)(_count)?_(\w+)$/.exec(name) ?? [];
  const [english] = level.words[count ? `${role}Count` : role];
  return textOf(parts(`noun.${english.replaceAll(" ", "_")}`, { form }));
}

/** @param {Message} message @param {Values} values @param {Types} types @returns {Part[]} */
function filled(message, values, types) {
  if (typeof message === "string") return message ? [{ text: message }] : [];
  return message.flatMap((piece) => {
    if (typeof piece === "string") return { text: piece };
    const [name, type = "list", detail = ""] = piece;
    if (type === "tag") {
      const inner = filled(detail, values, types);
      return { text: textOf(inner), tag: name, inner };
    }
    const value = name in values ? values[name] : noun(values.level, name);
    if (type === "select") return filled(detail[value] ?? detail.other, values, types);
    if (type === "plural") {
      const n = value.length ?? value;
      return filled(detail[`=${n}`] ?? detail[intl("PluralRules").select(n)] ?? detail.other, values, types);
    }
    /** @type {string[]} */
    const wishes = detail.split(" ");
    const join = wishes.find((wish) => wish === "or" || isKey(`join.${wish}`));
    const form = wishes.find((wish) => wish !== join && wish !== "capital");
    const items = Array.isArray(type === "code" ? value[0] : value) ? value : [value];
    const pieces =
      name in values
        ? joined(
            items.map((/** @type {unknown} */ item) => styled(item, type, { level: values.level, form }, types)),
            join,
          )
        : [{ text: value }];
    return [type, ...wishes].includes("capital") ? capitalised(pieces) : pieces;
  });
}

/** @param {Part[][]} items @param {string} [join] @returns {Part[]} */
function joined(items, join) {
  if (items.length < 2 || (join && join !== "or")) {
    return items.flatMap((item, at) =>
      at ? [{ text: between(String(join), at === items.length - 1) }, ...item] : item,
    );
  }
  /** @type {Intl.ListFormat} */
  const list = intl("ListFormat", { type: join ? "disjunction" : "conjunction" });
  return list
    .formatToParts(items.map(textOf))
    .flatMap(({ type, value }) => (type === "element" ? items.splice(0, 1)[0] : { text: value }));
}

/** @param {any} value @param {string} type @param {Values} inherited @param {Types} types @returns {Part[]} */
function styled(value, type, inherited, types) {
  if (type in types) return [types[type](value)];
  if (type === "colour") {
    const name = inherited.level.palette[value - 1]?.name ?? "empty";
    const key = `colour.${name}`;
    return [{ text: textOf(parts(isKey(key) ? key : "colour.own", { ...inherited, name })), colour: value }];
  }
  if (isKey(`style.${type}`)) return parts(`style.${type}`, { ...inherited, n: value }, types);
  if (typeof value === "number") return [{ text: figure(value, type === "figure" ? 2 : 0) }];
  return value?.say
    ? parts(value.say, { ...inherited, ...value }, types)
    : [{ text: value?.textContent ?? String(value), given: value }];
}
