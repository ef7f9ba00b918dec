// The form for one row of a real board: a guess, and its counts.

import { codeEditor } from "../board/editor.js";
import { Refusal, sentenceOf } from "../rules/refusal.js";
import { t } from "../rules/words.js";
import { button, problemLine } from "../ui/controls.js";
import { h, redrawer, rich, write } from "../ui/dom.js";
import { codeView, marks, showsCounts } from "../ui/pegs.js";
import { rowFrom } from "./saved.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("./saved.js").Entry} Entry */
/**
 * @typedef {object} EntryActions
 * @property {(change: Partial<Entry>) => void} change
 * @property {(row: import("../rules/game.js").Row) => void} submit
 * @property {() => void} remove
 * @property {() => void} cancel
 */
/**
 * `offered` is the computer's guess, which stands in place of the entry's: null while it is awaited.
 * @typedef {{ number: number, entry: Entry, correcting: boolean, offered?: number[] | null }} EntryState
 */

/** @param {Level} level @param {"exact" | "misplaced"} kind @param {(count: number) => void} choose */
function countPicker(level, kind, choose) {
  const radios = Array.from({ length: level.pegs + 1 }, (_, count) =>
    h("input", { type: "radio", name: kind, value: count, onchange: () => choose(count) }),
  );
  const legend = h("legend", !showsCounts(level) && marks(level, [kind]), rich(`real_board.count_${kind}`, { level }));
  const options = radios.map((radio, count) => h("label", radio, h("span", count)));
  return {
    element: h("fieldset.count-picker", legend, h("div", options)),
    focus: () => (radios.find((radio) => radio.checked) ?? radios[0]).focus(),
    /** @param {number | null} chosen */
    draw(chosen) {
      for (const [count, radio] of radios.entries()) radio.checked = count === chosen;
    },
  };
}

/** @param {Level} level @param {boolean} withGuess */
function howToType(level, withGuess) {
  if (level.exactOnly) return withGuess ? t("real_board.or_type_colour", { level }) : t("real_board.or_type_count");
  return withGuess ? t("real_board.or_type_colour_enter", { level }) : t("real_board.or_type_both");
}

/** @param {Level} level @param {EntryActions} actions @param {AbortSignal} signal */
export function entryView(level, actions, signal) {
  /** @type {EntryState} */
  let state;
  const [heading, offer, problem] = [h("h2", { id: "entry-heading" }), h("div.editor"), problemLine()];
  const drawOffer = redrawer(offer);
  const editor = codeEditor(level, {
    check: submit,
    change: (guess) => String(guess) === String(state.entry.guess) || actions.change({ guess }),
  });
  const pickers = {
    exact: countPicker(level, "exact", (exact) => actions.change({ exact })),
    misplaced: countPicker(level, "misplaced", (misplaced) => actions.change({ misplaced })),
  };
  const save = h("button.button.primary");
  const [remove, cancel] = [button(t("real_board.remove"), actions.remove), button(t("room.cancel"), actions.cancel)];
  const typing = h("small.typing");
  const element = h(
    "form.entry.card.stack",
    { "aria-labelledby": "entry-heading", onsubmit: submit },
    heading,
    editor.element,
    offer,
    pickers.exact.element,
    !level.exactOnly && pickers.misplaced.element,
    problem.element,
    h("div.actions", save, remove, cancel),
    typing,
  );

  /** @param {Event} [event] */
  function submit(event) {
    event?.preventDefault();
    const { entry, offered } = state;
    try {
      if (offered === null) throw new Refusal("no_guess", t("real_board.computer_not_made"));
      actions.submit(rowFrom(level, { ...entry, guess: offered ?? entry.guess }));
    } catch (error) {
      const sentence = sentenceOf(error);
      const { code } = /** @type {Refusal} */ (error);
      if (code === "exact" || code === "misplaced") pickers[code].focus();
      if (code === "feedback_too_large") pickers.exact.focus();
      problem.say(sentence);
    }
  }

  /** A digit is a count in a picker, or wherever there is no guess to make. So a row is typed as 1122, Enter, 03, Enter. @param {KeyboardEvent} event */
  function onKey(event) {
    if (element.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open], .board-notes:focus-within")) return;
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    if (event.key === "Escape" && state.correcting) return actions.cancel();
    if (!(name in pickers) && state.offered === undefined) return editor.onkeydown(event);
    if (!/^\d$/.test(event.key) || Number(event.key) > level.pegs) return;
    actions.change({ [name === "misplaced" ? name : "exact"]: Number(event.key) });
    pickers[level.exactOnly ? "exact" : "misplaced"].focus();
  }
  addEventListener("keydown", onKey, { signal });

  return {
    element,
    focus() {
      if (state.offered === undefined) editor.element.querySelector("button")?.focus();
      else pickers.exact.focus();
      element.scrollIntoView({ block: "nearest" });
    },
    focusFeedback() {
      pickers.exact.focus();
      element.scrollIntoView({ block: "nearest" });
    },
    /** @param {EntryState} next */
    draw(next) {
      if (JSON.stringify(state) !== JSON.stringify(next)) problem.say("");
      state = next;
      const { number, entry, correcting, offered } = state;
      const whose = t("real_board.entry", { number, own: offered === undefined });
      write(heading, correcting ? t("real_board.correct_row", { number }) : whose);
      write(save, correcting ? t("real_board.save") : t("real_board.add_row"));
      write(typing, howToType(level, offered === undefined));
      remove.hidden = cancel.hidden = !correcting;
      editor.element.hidden = offered !== undefined;
      offer.hidden = offered === undefined;
      drawOffer(String(offered), () => codeView(level, offered ?? Array(level.pegs).fill(0)));
      if (String(editor.code()) !== String(entry.guess)) editor.set(entry.guess);
      pickers.exact.draw(entry.exact);
      pickers.misplaced.draw(entry.misplaced);
    },
  };
}
