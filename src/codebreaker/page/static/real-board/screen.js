// #/assist/LEVEL: help with a game that is played on a real board or in another app, or with a puzzle from elsewhere.

import { review } from "../board/coaching.js";
import { say } from "../board/messages.js";
import { pointAt } from "../coach/pointing.js";
import { coachTakes, MOST_COUNTED } from "../coach/takes.js";
import { spoken, wordStyles } from "../coach/words.js";
import { settingsEvents } from "../games/settings.js";
import { takeTrouble, watch } from "../games/storage.js";
import { LIMITS } from "../reading/tables.js";
import { getLevel } from "../rules/levels.js";
import { sentences, t } from "../rules/words.js";
import { button, tool } from "../ui/controls.js";
import { announce, h, redrawer, set, write } from "../ui/dom.js";
import { go, hashOf } from "../ui/navigation.js";
import { codeWords, rowSentence, showsCounts } from "../ui/pegs.js";
import { stylesheet } from "../ui/stylesheet.js";
import { entryView } from "./entry.js";
import { consult, findingsView, headlineOf, winningRows } from "./findings.js";
import { notesView } from "./notes.js";
import { openPaste } from "./paste.js";
import { rowsView } from "./rows.js";
import * as saved from "./saved.js";
import { guesserView, levelButton, openOwnPegs } from "./setup.js";

/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("../rules/game.js").Row} Row */

/** @param {Level} level @param {AbortSignal} signal */
function assistant(level, signal) {
  let board = saved.realBoardAt(level);
  /** @type {import("./findings.js").Known} */
  let known = {};
  let consultations = 0;

  const [trouble, headline, findings] = [h("p.warn", { role: "alert" }), h("h2", { tabindex: -1 }), h("div.stack")];
  const advicePlace = h("div.advice-place");
  const drawFindings = redrawer(findings);
  const light = (/** @type {import("../coach/pointing.js").Light[]} */ lights) => pointAt(rows.element, lights);
  const findingsNow = findingsView(level, { use, mend: changeRows, light, review: (won) => review(level, won) });
  const notes = notesView(level, { change: (changed) => keep({ ...board, notes: changed }), light });
  const entry = entryView(level, { change: changeEntry, submit, remove, cancel }, signal);
  const rows = rowsView(level, (index) => {
    keep({ ...board, correction: { ...board.rows[index], index } });
    entry.focus();
  });
  const guessers = guesserView((guesser) => {
    if (guesser === board.guesser) return;
    keep({ ...board, guesser, pasted: false, entry: { ...board.entry, exact: null, misplaced: null } });
    announce(news());
  });
  const more = button(t("real_board.add_a_row"), () => {
    keep({ ...board, pasted: false });
    entry.focus();
  });
  const retry = button(t("review.try_again"), () => ask(""));
  const undo = tool(
    "undo",
    t("real_board.undo"),
    () => board.earlier.length && change(saved.undone(level, board), t("real_board.undone")),
  );
  // It asks no question, since Undo brings the rows and the notes back.
  const restart = tool("board", t("real_board.new_board"), () => {
    change(saved.startedAfresh(level, board), t("real_board.new_board_2"));
    focusNext();
  });
  const paste = tool("copy", t("real_board.paste_rows"), () => openPaste(saved.inOwnPegs(level), usePasted));
  const pegs = tool("settings", t("real_board.my_pegs"), () => openOwnPegs(level));

  /** @param {saved.RealBoard} next */
  function keep(next) {
    board = next;
    saved.saveRealBoard(level, board);
    draw();
  }

  /** Keeps a board with other rows. @param {saved.RealBoard} next @param {string} said */
  function change(next, said) {
    known = {};
    keep(next);
    if (looksOtherwise()) go(location.hash);
    else ask(said);
  }

  /** Whether the board now has other pegs or words than this screen was built with. */
  function looksOtherwise() {
    const { palette, words } = saved.asShown(level);
    return JSON.stringify([palette, words]) !== JSON.stringify([level.palette, level.words]);
  }

  const focusNext = () => (entry.element.hidden ? headline : entry).focus();

  /** @param {Row[]} next @param {string} said */
  function changeRows(next, said) {
    change(saved.withRows(level, board, next), said);
    focusNext();
    // Scrolling when the advice comes could move the palette from under a finger, so it is done now.
    if (board.guesser === "person") advicePlace.scrollIntoView({ block: "nearest" });
  }

  /** @param {Partial<saved.Entry>} part */
  function changeEntry(part) {
    const { correction, entry } = board;
    keep({ ...board, ...(correction ? { correction: { ...correction, ...part } } : { entry: { ...entry, ...part } }) });
  }

  /** @param {Row} row */
  function submit(row) {
    const index = board.correction?.index ?? board.rows.length;
    if (!board.correction) board = { ...board, entry: saved.blankEntry(level) };
    changeRows(board.rows.toSpliced(index, 1, row), rowSentence(level, row, index));
  }

  function remove() {
    const index = board.correction?.index ?? 0;
    changeRows(board.rows.toSpliced(index, 1), t("real_board.removed", { row: index + 1 }));
  }

  function cancel() {
    const index = board.correction?.index ?? 0;
    keep({ ...board, correction: null });
    rows.focus(index);
  }

  /** @param {number[]} guess */
  function use(guess) {
    keep({ ...board, correction: null, pasted: false, entry: { ...saved.blankEntry(level), guess } });
    announce(say({ about: "draft", draft: guess }, level));
    entry.focusFeedback();
  }

  /** @param {Level} on @param {Row[]} pasted */
  function usePasted(on, pasted) {
    if (on.id === level.id) {
      change(saved.startedAfresh(on, board, pasted), t("real_board.pasted", { n: pasted.length }));
      return headline.focus();
    }
    saved.saveRealBoard(on, saved.startedAfresh(on, saved.realBoardAt(on), pasted));
    go(hashOf("assist", on.id));
  }

  /** @param {string} [said] is announced, and then what the coach finds */
  async function ask(said) {
    const mine = ++consultations;
    for await (const found of consult(level, board.rows)) {
      if (mine !== consultations || signal.aborted) return;
      known = found;
      draw();
    }
    if (mine !== consultations || signal.aborted) return;
    if (known.refusal) trouble.scrollIntoView({ block: "nearest" });
    if (said === undefined) return;
    if (board.pasted && !board.correction) headline.scrollIntoView({ block: "nearest" });
    announce(sentences(said, news()));
  }

  function news() {
    const guess = board.guesser === "computer" && known.best?.guess;
    const standing = known.wrong ? spoken(level, known.wrong.text) : headlineOf(level, board, known);
    return sentences(standing, guess && t("real_board.computer_plays", { code: codeWords(level, guess) }));
  }

  let storageTrouble = "";
  function draw() {
    const { correction, guesser } = board;
    const hadFocus = element.contains(document.activeElement);
    const stuck = known.left?.count === 0;
    const fact = takeTrouble();
    if (fact) storageTrouble = say(fact, level);
    write(trouble, known.refusal ?? storageTrouble);
    retry.hidden = !known.refusal;
    set(undo, { "aria-disabled": !board.earlier.length });
    guessers.draw(guesser);
    guessers.element.hidden = board.pasted || !coachTakes(level);
    rows.draw(board, known.wrong?.clashes.flat() ?? []);
    notes.draw(board);

    const won = winningRows(level, board.rows, known) !== null;
    const ended = stuck || won || board.rows.length === LIMITS.rows;
    more.hidden = ended || !board.pasted || correction !== null;
    entry.element.hidden = !correction && (ended || board.pasted);
    entry.draw({
      number: (correction?.index ?? board.rows.length) + 1,
      entry: correction ?? board.entry,
      correcting: correction !== null,
      offered: guesser === "computer" && !correction ? (known.best?.guess ?? null) : undefined,
    });

    write(headline, headlineOf(level, board, known));
    headline.classList.toggle("warn", stuck);
    // Nothing that the coach adds changes a win, and drawing it again would take the focus off Review.
    const key = JSON.stringify([board.rows, guesser, board.pasted, showsCounts(level), won || Object.keys(known)]);
    drawFindings(key, () => findingsNow(board, known));
    // The focused control may have been hidden or drawn afresh.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (hadFocus && !(element.contains(focused) && focused.offsetParent)) headline.focus();
  }

  /** Follows what another tab has stored. */
  function catchUp() {
    const before = board;
    board = saved.realBoardAt(level);
    if (looksOtherwise()) return go(location.hash);
    if (JSON.stringify(board.rows) !== JSON.stringify(before.rows)) {
      known = {};
      ask();
    }
    draw();
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text");
    if (!text || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    openPaste(saved.inOwnPegs(level), usePasted, text);
  }

  const tools = h("div.tools", paste, pegs, notes.button, undo, restart);
  const element = h(
    "div.assistant",
    h("div.setup.stack", levelButton(level), tools, guessers.element, trouble, retry),
    h("div.stack", rows.element, notes.element, entry.element),
    h("section.findings.card.stack", { "aria-label": t("real_board.coach") }, headline, findings, advicePlace),
    more,
  );
  watch(saved.keyOf(level), catchUp, signal);
  settingsEvents.addEventListener("change", draw, { signal });
  document.addEventListener("paste", onPaste, { signal });
  draw();
  ask(board.pasted ? "" : undefined);
  return element;
}

/** @param {string[]} parts @param {AbortSignal} signal */
export async function screen([id], signal) {
  const level = saved.asShown(id ? getLevel(id) : saved.lastLevel());
  if (!id) history.replaceState(null, "", hashOf("assist", level.id));
  await Promise.all([
    wordStyles(),
    ...["screen.css", "entry.css", "findings.css", "paste.css"].map((name) => stylesheet(name, import.meta.url)),
  ]);
  signal.throwIfAborted();
  const heading = h("h1", t("real_board.help_with_real"));
  if (level.colours ** level.pegs > MOST_COUNTED) {
    const problem = h(
      "p.warn",
      { role: "alert" },
      t("real_board.too_large", { n: level.colours ** level.pegs, most: MOST_COUNTED }),
    );
    return h("div.screen.assist.stack", heading, levelButton(level), problem);
  }
  saved.rememberLevel(level);
  return h("div.screen.assist.stack", heading, assistant(level, signal));
}
