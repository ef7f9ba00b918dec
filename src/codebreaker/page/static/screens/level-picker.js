import { data } from "../rules/data.js";
import { customLevel, LEVELS } from "../rules/levels.js";
import { sentenceOf } from "../rules/refusal.js";
import { dotted, phrases, t } from "../rules/words.js";
import { choice, field, problemLine, toggle } from "../ui/controls.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { go, hashOf } from "../ui/navigation.js";
import { repeatsInBrief } from "./how-to-play.js";

/** @typedef {import("../rules/levels.js").Level} Level */

/** A cap on copies that no level reaches. */
const ANY = "99";

/** @param {import("../rules/data.js").Edition} edition */
function character({ clock, points, emptySlots, words }) {
  if (words.colour[0] === "digit") return t("picker.pencil_paper_game");
  if (clock) return t("picker.against_the_clock");
  if (points) return t("picker.points_rows_spare");
  return emptySlots ? t("picker.slots_may_stay") : t("picker.no_clock_no");
}

/** `4 pegs · 6 colours` @param {Level} level */
export const sizeOf = (level) =>
  dotted(t("picker.pegs", { level, n: level.pegs }), level.coloured && t("picker.colours", { n: level.colours }));

/** @param {Level} level */
function outline(level) {
  const repeats = phrases(repeatsInBrief(level), level.strict && t("picker.even_in_guess"));
  return dotted(sizeOf(level), t("rules.rows", { n: level.maxRows }), repeats);
}

/** @param {string} mode @param {Level} current */
function customForm(mode, current) {
  const inputs = Object.entries({ pegs: current.pegs, colours: current.colours, rows: current.maxRows }).map(
    ([name, value]) => {
      const [min, max] = data.custom.limits[name];
      return h("input", { name, type: "number", inputmode: "numeric", min, max, value });
    },
  );
  /** @type {[string, string][]} */
  const caps = Array.from({ length: data.custom.limits.pegs[1] - 1 }, (_, at) => [
    String(at + 1),
    t("picker.at_most", { n: at + 1 }),
  ]);
  const cap = current.maxCopies < current.pegs ? String(current.maxCopies) : ANY;
  const copies = choice(t("picker.copies_colour"), [[ANY, t("picker.any")], ...caps], cap, (chosen) => {
    strict.hidden = chosen === ANY;
  });
  const meaning = h("span", t("picker.strict"), h("br"), h("small", t("picker.cap_copies_binds")));
  const strict = toggle(meaning, current.strict, () => {});
  strict.hidden = cap === ANY;
  const feedback = h("span", t("picker.exact_only"), h("br"), h("small", t("picker.you_told_only")));
  const exactOnly = toggle(feedback, current.exactOnly, () => {});
  const problem = problemLine();
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const [pegs, colours, rows] = inputs.map((input) => Number(input.value));
    const { value: most } = /** @type {HTMLSelectElement} */ (copies.control);
    const isOn = (/** @type {HTMLLabelElement} */ { control }) => /** @type {HTMLInputElement} */ (control).checked;
    try {
      const level = customLevel(pegs, colours, Number(most), rows, isOn(strict), isOn(exactOnly));
      closeDialogs();
      go(hashOf(mode, level.id));
    } catch (error) {
      problem.say(sentenceOf(error));
    }
  }
  const fields = [t("picker.pegs_2"), t("picker.colours_2"), t("picker.rows")].map((label, at) =>
    field(label, inputs[at]),
  );
  return h(
    "form.stack",
    { onsubmit, novalidate: true },
    h("h3", t("picker.custom_level")),
    h("div.fields", fields, copies),
    strict,
    exactOnly,
    problem.element,
    h("div.actions", h("button.button", t("picker.play_custom"))),
  );
}

/** @param {{ mode: string, level: Level }} place */
export function openLevelPicker({ mode: from, level: current }) {
  const mode = ["daily", "two-players", "assist"].includes(from) ? from : "play";
  const entry = (/** @type {Level} */ level) =>
    h(
      "a.choice",
      { href: hashOf(mode, level.id), "aria-current": level.id === current.id },
      h("b", level.title !== level.name && h("span.unseen", t(`edition.${level.edition.name}`), " "), level.name),
      level.coloured
        ? h(
            "span.dots",
            level.palette.map(({ name }) => h(`i.${name}`)),
          )
        : h("small.digits", { "aria-hidden": true }, "0–9"),
      h("small", outline(level)),
    );
  const editions = Object.values(data.editions).map((edition) =>
    h(
      "section.stack",
      h("div.title", h("h3", t(`edition.${edition.name}`)), h("small", character(edition))),
      LEVELS.filter((level) => level.edition === edition).map(entry),
    ),
  );
  openDialog(t("picker.choose_a_level"), h("div.picker", editions, customForm(mode, current))).classList.add("wide");
}

/** A plain list of levels, for screens other than the board. @param {Level} current @param {(id: string) => void} change */
export function levelChoice(current, change, levels = LEVELS) {
  const titles = new Map([...levels, current].map((level) => [level.id, level.title]));
  const list = choice(t("board.level"), [...titles], current.id, change);
  list.control?.setAttribute("name", "level");
  return list;
}
