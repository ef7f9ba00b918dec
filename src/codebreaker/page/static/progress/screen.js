// #/progress/LEVEL, and /DATE once a day of the calendar is picked: all that this browser knows of the player.

import { say } from "../board/messages.js";
import { measureResults } from "../coach/progress.js";
import { firstSteps, KEY, STAGES } from "../first-steps/stages.js";
import { today } from "../games/calendar.js";
import { PREFIX as CARDS, theDeck } from "../games/deck.js";
import { onNewDay } from "../games/midnight.js";
import { erasureWarning } from "../games/persistence.js";
import { allResults } from "../games/results.js";
import { PREFIX as PUZZLES, solvedPuzzles } from "../games/solved-puzzles.js";
import { follow, isDate, takeTrouble } from "../games/storage.js";
import { deckTiles } from "../practice/list.js";
import { deckPlace } from "../practice/places.js";
import { puzzleTiles } from "../puzzles/list.js";
import { openPacks } from "../puzzles/packs.js";
import { placeOf } from "../puzzles/places.js";
import { dailyFor, puzzleStreak } from "../puzzles/streak.js";
import { getLevel, LEVELS } from "../rules/levels.js";
import { t } from "../rules/words.js";
import { levelAt } from "../screens/address.js";
import { levelChoice } from "../screens/level-picker.js";
import { linkButton } from "../ui/controls.js";
import { h, redrawer } from "../ui/dom.js";
import { hashOf } from "../ui/navigation.js";
import { stylesheet } from "../ui/stylesheet.js";
import { calendarView } from "./calendar.js";
import { dailiesOf } from "./dailies.js";
import { gamesView } from "./games.js";
import { nextThing } from "./next.js";
import { transferView } from "./transfer.js";

/** @param {string} title @param {string} label @param {string} href @param {HTMLElement} tiles */
const summaryCard = (title, label, href, tiles) =>
  h("section.card.summary", h("div.title", h("h2", title), h("a.lead-on", { href }, label)), tiles);

/** @param {string[]} parts @param {AbortSignal} signal */
export async function screen([id, asked], signal) {
  let level = levelAt("progress", id, "statisticsLevel");
  let date = isDate(asked) ? asked : undefined;
  const styles = stylesheet("progress.css", import.meta.url);
  const [warning, packs] = await Promise.all([erasureWarning(), openPacks(), styles]);
  signal.throwIfAborted();
  measureResults();
  const keepAddress = () => history.replaceState(null, "", hashOf("progress", level.id, ...(date ? [date] : [])));
  const calendar = calendarView(date, (picked) => {
    date = picked;
    keepAddress();
  });
  const [next, summaries, levels, games] = [h("section.card.stack.next"), h("div.stack"), h("div"), h("div.stack")];
  const [drawNext, drawSummaries, drawLevels, drawGames] = [next, summaries, levels, games].map(redrawer);
  let imports = 0;

  /** @param {string} day */
  function puzzleOf(day) {
    const { id: puzzle, state } = dailyFor(packs, day);
    return { href: placeOf(puzzle), state };
  }

  function draw() {
    const [results, solved, deck] = [allResults(), solvedPuzzles.all(PUZZLES), theDeck()];
    const [dayOf, streak] = [dailiesOf(results, solved), puzzleStreak(packs)];
    const [text, label, href] = nextThing({
      due: deck.due,
      newcomer: !results.length && !solved.length && firstSteps.read(KEY)?.stage !== STAGES.length,
      codeWaits: !dayOf(today()).codes.length,
      puzzleWaits: [null, "begun"].includes(puzzleOf(today()).state),
      pack: packs[0],
    });
    drawNext(text + href, () => [
      h("h2.eyebrow", t("progress.next")),
      h("p", text),
      h("div.actions", linkButton(label, href, "primary")),
    ]);
    drawSummaries(String([...Object.values(deck).map(({ length }) => length), solved.length, streak]), () => [
      summaryCard(t("practice.title"), t("practice.all_cards"), deckPlace(), deckTiles(deck)),
      summaryCard(
        t("progress.puzzles"),
        t("puzzles.all_puzzles"),
        placeOf(),
        puzzleTiles(solved, streak, t("progress.puzzle_streak")),
      ),
    ]);
    calendar.draw({ level, dayOf, puzzleOf });
    const played = [...new Set(results.map((result) => result.level))].map(getLevel);
    drawLevels(`${played.length} ${imports}`, () => levelChoice(level, show, [...LEVELS, ...played]));
    const measured = results.filter(({ loss }) => loss !== null).length;
    drawGames(String([level.id, results.length, measured, today()]), () => gamesView(level, results));
  }

  /** @param {string} chosen */
  function show(chosen) {
    level = getLevel(chosen);
    keepAddress();
    draw();
  }

  /** @param {string[]} ids of the levels that gained games */
  function imported(ids) {
    imports += 1;
    show(ids.length && !ids.includes(level.id) ? ids[0] : level.id);
  }

  // An import stores thousands of records at once, and they are drawn once.
  let due = 0;
  const drawSoon = () => {
    clearTimeout(due);
    due = setTimeout(draw, 50);
  };
  for (const start of ["result/", PUZZLES, CARDS]) follow(start, drawSoon, signal);
  onNewDay(draw, signal);
  show(level.id);
  return h(
    "div.screen.stack.progress-screen",
    h("h1", t("progress.title")),
    h("div.columns", h("div.stack", next, summaries, calendar.element), h("div.stack", levels, games)),
    transferView(warning, say(takeTrouble(), level), imported),
  );
}
