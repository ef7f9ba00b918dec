// A card on the board: a kind of game that lasts one row, where the coach's grade decides and not the secret.

import * as coach from "../coach/client.js";
import { pointAt } from "../coach/pointing.js";
import { showWalkthrough } from "../coach/walkthrough.js";
import { textView, waitingView, written } from "../coach/words.js";
import { cardWith, daysToWait, isDue, isMastered, recordAnswer, rowsOf, theDeck } from "../games/deck.js";
import { cleared } from "../games/draft.js";
import { kindOf } from "../games/kind.js";
import { LiveGame } from "../games/live-game.js";
import { pageReferee } from "../games/referee.js";
import { getLevel } from "../rules/levels.js";
import { Refusal, sentenceOf } from "../rules/refusal.js";
import { sentences, t } from "../rules/words.js";
import { playScreen } from "../screens/play.js";
import { button, linkButton, tool } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { extraParser, keyOf, newAttempt } from "./attempts.js";
import { cardPlace, curePlace, deckPlace, puzzleLessonPlace } from "./places.js";

/** @typedef {import("../games/deck.js").Card} Card */
/** @typedef {import("../rules/levels.js").Level} Level */
/** @typedef {import("../coach/client.js").Answer<"judge">} Judgement */

/** It never names a better guess, so that the player can try again. @param {Level} level @param {Judgement} judged */
function whyNot(level, judged) {
  const { mistake, final, codes, worst, bestWorst, out, objection, loss } = judged;
  const misfit = objection && written(objection.text);
  if (mistake === "missed_answer") return misfit ?? t("practice.why_unfinished");
  if (final) return sentences(t("practice.why_final"), misfit);
  if (mistake === "nothing_new") return t("practice.why_nothing_new");
  if (mistake === "empty_slots") return t("practice.why_empty_slots");
  if (mistake === "ruled_out") return t("practice.why_ruled_out", { level, out });
  if (mistake === "ignored_row") return sentences(misfit, t("practice.why_ignored_row"));
  return sentences(
    mistake === "few_colours" && t("practice.why_few_colours", { level }),
    bestWorst < worst ? t("practice.why_worst", { worst, codes, best: bestWorst }) : t("practice.why_loss", { loss }),
  );
}

/** When the card will be seen again. @param {string} id @param {boolean} early */
function outlook(id, early) {
  const card = cardWith(id);
  if (!card) return "";
  if (isMastered(card)) return t("practice.now_mastered");
  return sentences(early && t("practice.was_early"), t("practice.returns", { n: daysToWait(card) }));
}

/** @param {Card} card @param {AbortSignal} signal */
export async function exerciseScreen(card, signal) {
  const [plain, rows, puzzle] = [getLevel(card.level), rowsOf(card), card.mistake === "puzzle"];
  const level = { ...plain, edition: { ...plain.edition, clock: false, points: null } };
  const [{ count }, puzzleLesson] = await Promise.all([
    coach.count(level, rows),
    puzzle ? puzzleLessonPlace(level, rows) : null,
  ]);
  signal.throwIfAborted();
  let thinking = false;

  /** @param {number[]} [guess] */
  const judge = (guess) => coach.judge(level, rows, game.saved.extra.mirror, guess);
  const lesson = () => puzzleLesson ?? curePlace(game.saved.extra.missed ?? card.mistake);

  /** @param {number[]} [guess] */
  async function think(guess) {
    thinking = true;
    game.tell(null);
    try {
      return await judge(guess);
    } finally {
      thinking = false;
    }
  }

  /** The first answer is the one that counts. @param {boolean} passed */
  const answer = (passed) => game.view.outcome || game.saved.extra.missed || recordAnswer(card.id, passed);

  /** @param {number[]} guess @param {string} grade */
  const finish = (guess, grade) =>
    game.update(({ game: played, extra }) => {
      if (game.view.outcome) return null;
      const ended = { ...played, guesses: [...played.guesses, guess], resigned: true };
      return { game: ended, extra: { ...extra, grade }, ...cleared(level) };
    });

  /** @param {number[]} guess */
  async function tryGuess(guess) {
    const judged = await think(guess);
    answer(!judged.mistake);
    if (!judged.mistake) return finish(guess, judged.grade);
    game.update(({ extra }) => ({ extra: { ...extra, missed: judged.mistake } }));
    const cites = judged.final || ["missed_answer", "ignored_row"].includes(judged.mistake);
    const lights = cites ? judged.objection?.rows.map((row) => ({ row })) : null;
    pointAt(screen, lights ?? []);
    throw new Refusal("weak_guess", whyNot(level, judged));
  }

  async function showMe() {
    const now = cardWith(card.id);
    const sure = () =>
      ask(t("practice.show_title"), t("practice.show_cost"), t("practice.show_me"), t("practice.keep_trying"));
    if (now?.passes && isDue(now) && !(await sure())) return;
    try {
      const { guess } = await think();
      answer(false);
      finish(guess, "shown");
    } catch (error) {
      game.tell({ about: "refused", sentence: sentenceOf(error) });
    }
  }

  function reasonView() {
    const line = h("span", waitingView());
    judge(game.view.rows[rows.length].guess).then(
      ({ reason }) => fill(line, textView(level, reason)),
      (error) => fill(line, sentenceOf(error)),
    );
    return line;
  }

  function ending() {
    const { extra, game: played } = game.saved;
    const following = theDeck().due.find(({ id }) => id !== card.id);
    const solved = { level, rows: game.view.rows.slice(0, rows.length), secret: played.secret };
    const unsure = extra.missed || extra.grade === "shown";
    return {
      lines: [count > 1 && reasonView(), outlook(card.id, extra.early)],
      next: h(
        "div.actions.onward",
        following
          ? linkButton(t("practice.next_card"), cardPlace(following), "primary")
          : linkButton(t("practice.done"), deckPlace(), "primary"),
        count === 1 && button(t("puzzles.walkthrough"), () => showWalkthrough(solved)),
        unsure && linkButton(t("practice.lesson"), lesson()),
      ),
    };
  }

  function task() {
    if (thinking) return t("hints.coach_thinking");
    if (count === 1) return t("practice.task_only");
    if (rows.length + 1 === level.maxRows) return t("practice.task_final");
    return rows.length ? t("practice.task_next", { n: count }) : t("practice.task_opening");
  }

  const kind = kindOf({
    name: "practice",
    level,
    key: keyOf(card),
    fresh: () => newAttempt(level, card),
    parseExtra: extraParser(level),
    referee: (it) => ({ ...pageReferee(it), guess: tryGuess }),
    hints: false,
    resignable: false,
    puzzle,
    secretless: count > 1,
    tool: tool("hint", t("practice.show_me"), showMe),
    caption: () => t("practice.title"),
    prompt: task,
    inPlaceOfFigures: h("a.all-cards", { href: deckPlace() }, t("practice.all_cards")),
    aside: ({ notice, saved }) =>
      notice && saved.extra.missed ? { text: t("practice.lesson"), href: lesson() } : null,
    headline({ saved: { extra } }) {
      if (count === 1) return t(extra.grade === "shown" ? "practice.the_answer" : "practice.solved");
      return t("practice.graded", { grade: extra.grade });
    },
    ending,
  });
  const game = new LiveGame(kind, signal);
  // The disguise is stored before anything is touched, and the coach has a start on the player.
  game.update(() => ({}));
  judge().catch(sentenceOf);
  const screen = playScreen(game, signal);
  screen.className = count > 1 ? "exercise choosing" : "exercise";
  game.addEventListener("change", () => game.notice || pointAt(screen, []), { signal });
  return screen;
}
