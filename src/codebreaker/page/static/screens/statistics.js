import { today } from "../games/calendar.js";
import { allResults, dailyStreak, exportResults, importResults, statisticsOf } from "../games/results.js";
import { takeTrouble } from "../games/storage.js";
import { counted, figure, guesses } from "../rules/english.js";
import { getLevel, LEVELS } from "../rules/levels.js";
import { Refusal, sentenceOf } from "../rules/refusal.js";
import { button, figureTile } from "../ui/controls.js";
import { fill, h, write } from "../ui/dom.js";
import { hashOf } from "../ui/navigation.js";
import { levelChoice } from "./level-picker.js";

const LARGEST_IMPORT_MB = 5;

/** @param {import("../rules/levels.js").Level} level */
function summary(level) {
  const { games, wins, streak, bestStreak, bestPoints, histogram } = statisticsOf(level, allResults());
  const total = histogram.reduce((sum, count, at) => sum + count * (at + 1), 0);
  const tiles = {
    Games: figure(games),
    Wins: figure(wins),
    "Win rate": games ? `${Math.round((100 * wins) / games)}%` : "–",
    "Guesses a win": wins ? (total / wins).toFixed(1) : "–",
    Streak: streak,
    "Best streak": bestStreak,
    "Daily streak": dailyStreak(level),
    "Best points": level.edition.points ? figure(bestPoints) : "–",
  };
  const bars = histogram.map((count, at) =>
    h(
      "li",
      h("span.unseen", `${guesses(at + 1)}: ${counted(count, "win")}`),
      h("span", { "aria-hidden": true }, at + 1),
      h("i", { "--share": count / Math.max(...histogram) }),
      h("b", { "aria-hidden": true }, count || ""),
    ),
  );
  return [
    h(
      "div.card.tiles",
      Object.entries(tiles).map(([caption, value]) => figureTile(value, caption)),
    ),
    h(
      "div.card.stack",
      h("h2", "Wins by guesses"),
      wins ? h("ol.chart", bars) : h("p.soft", "No wins at this level yet."),
    ),
  ];
}

function download() {
  const href = URL.createObjectURL(new Blob([exportResults()], { type: "application/json" }));
  h("a", { href, download: `codebreaker-statistics-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** An editor on Windows may have saved the file again as UTF-16. @param {File} file */
async function textOf(file) {
  if (file.size > LARGEST_IMPORT_MB * 1e6) {
    throw new Refusal("bad_import", `That file is over ${LARGEST_IMPORT_MB} MB, so nothing was imported.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

/** @param {import("../rules/levels.js").Level} level */
export function statisticsScreen(level) {
  const body = h("div.stack", summary(level));
  const note = h("p", { role: "status" }, takeTrouble());
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: upload });
  async function upload() {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const added = importResults(await textOf(file));
      write(note, added ? `Imported ${counted(added, "game")}.` : "Every game in that file is here already.");
    } catch (error) {
      write(note, sentenceOf(error));
    }
    picker.value = "";
    fill(body, summary(level));
  }
  /** @param {string} id */
  function show(id) {
    level = getLevel(id);
    history.replaceState(null, "", hashOf("statistics", id));
    fill(body, summary(level));
  }
  const played = [...new Set(allResults().map((result) => result.level))].map(getLevel);
  return h(
    "div.screen.narrow.stack",
    h("h1", "Statistics"),
    levelChoice(level, show, [...LEVELS, ...played]),
    body,
    h("p.soft", "These are kept in this browser only. Export them to keep a copy, or to add them to another device."),
    h(
      "div.actions",
      button("Export", download),
      button("Import", () => picker.click()),
      picker,
    ),
    note,
  );
}
