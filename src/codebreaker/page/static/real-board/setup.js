// Above the rows: the level, who guesses, and the player's own pegs.

import { readPalette, withPalette } from "../reading/palettes.js";
import { attempt } from "../reading/text.js";
import { customLevel, getLevel } from "../rules/levels.js";
import { sentenceOf } from "../rules/refusal.js";
import { dotted, t } from "../rules/words.js";
import { repeatsInBrief } from "../screens/how-to-play.js";
import { openLevelPicker, sizeOf } from "../screens/level-picker.js";
import { button, field, problemLine } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, set, write } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { go, hashOf } from "../ui/navigation.js";
import { peg } from "../ui/pegs.js";
import { inEnglish, inOwnLanguage } from "./peg-names.js";
import { realBoardAt, saveRealBoard } from "./saved.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("./saved.js").RealBoard["guesser"]} Guesser */

const guessers = () => ({
  person: [t("real_board.i_guess"), t("real_board.enter_each_guess")],
  computer: [t("real_board.computer_guesses"), t("real_board.think_secret_keep")],
});

/** @param {Level} level */
export function levelButton(level) {
  const onclick = () => openLevelPicker({ mode: "assist", level });
  const attributes = { "aria-haspopup": "dialog", title: t("board.change_level"), onclick };
  const name = level.key ? level.title : t("real_board.custom");
  const facts = dotted(sizeOf(level), repeatsInBrief(level), level.exactOnly && t("rules.exact_only"));
  const label = h("span", h("b", name), " ", h("small", facts));
  return h("button.board-level", attributes, label, icon("down"));
}

/** @param {(guesser: Guesser) => void} choose */
export function guesserView(choose) {
  const kinds = /** @type {Guesser[]} */ (Object.keys(guessers()));
  const buttons = kinds.map((kind) => h("button", { onclick: () => choose(kind) }, guessers()[kind][0]));
  const task = h("p.soft");
  return {
    element: h(
      "div.stack",
      h("div.guessers", { role: "group", "aria-label": t("real_board.who_guesses") }, buttons),
      task,
    ),
    /** @param {Guesser} chosen */
    draw(chosen) {
      for (const [at, kind] of kinds.entries()) set(buttons[at], { "aria-pressed": kind === chosen });
      write(task, guessers()[chosen][1]);
    },
  };
}

/** The level that these pegs make: this one, or a custom one like it if they are more or fewer. @param {Level} level @param {string} text */
function levelWith(level, text) {
  const colours = text.trim() ? readPalette(text).length : level.colours;
  const { id, pegs, maxCopies, maxRows, strict, exactOnly } = level;
  return withPalette(
    colours === level.colours ? getLevel(id) : customLevel(pegs, colours, maxCopies, maxRows, strict, exactOnly),
    text,
  );
}

/** @param {Level} level */
export function openOwnPegs(level) {
  const { palette, rows } = realBoardAt(level);
  const typing = {
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": "pegs-advice",
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { ...typing, value: inOwnLanguage(palette), oninput: draw });
  const [shown, outcome, problem] = [h("div.own-pegs"), h("p.soft", { role: "status" }), problemLine()];

  function draw() {
    const made = attempt(() => levelWith(level, inEnglish(input.value)));
    fill(
      shown,
      made?.palette.map((_, at) => peg(made, at + 1)),
    );
    problem.say("");
    if (made && made.id !== level.id) write(outcome, t("real_board.pegs_so_opens", { colours: made.colours }));
    else write(outcome, made && rows.length ? t("real_board.rows_so_far") : "");
  }

  /** @param {string} text */
  function use(text) {
    try {
      const made = levelWith(level, text);
      saveRealBoard(made, { ...realBoardAt(made), palette: text.trim(), look: null });
      dialog.close();
      go(hashOf("assist", made.id));
    } catch (error) {
      problem.say(sentenceOf(error));
      input.focus();
    }
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    use(inEnglish(input.value));
  }
  const advice = t("real_board.such_red_blue");
  const actions = [
    h("button.button.primary", t("real_board.use_these_pegs")),
    palette && button(t("real_board.use_the_levels"), () => use("")),
  ];
  const list = [
    field(t("real_board.pegs_your_board"), input),
    problem.element,
    h("small", { id: "pegs-advice" }, advice),
  ];
  const dialog = openDialog(
    t("real_board.my_pegs"),
    h("form.stack.own", { onsubmit }, list, shown, outcome, h("div.actions", actions)),
  );
  draw();
  input.focus();
}
