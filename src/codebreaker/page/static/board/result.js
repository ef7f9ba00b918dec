// The end of a game.

import { today } from "../games/calendar.js";
import { challengeToken } from "../games/challenge.js";
import { dailyStreak } from "../games/results.js";
import { freshGame, keyOf, savedAt, viewAt } from "../games/saved.js";
import { store } from "../games/storage.js";
import { counted, guesses } from "../rules/english.js";
import { earned } from "../rules/game.js";
import { sentenceOf } from "../rules/refusal.js";
import { load, site } from "../site.js";
import { button, linkButton } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { go, hashOf } from "../ui/navigation.js";
import { addressOf, share } from "../ui/share.js";
import { codeWords } from "./pegs.js";
import { guesserOf } from "./status.js";

/** @typedef {import("../games/table.js").Table} Table */
/** @typedef {import("../rules/levels.js").Level} Level */

/** @param {import("../rules/game.js").View} view */
export const verdict = ({ outcome, rows }) =>
  outcome === "won"
    ? `Cracked in ${guesses(rows.length)}`
    : `${outcome === "lost" ? "Not cracked in" : "Resigned after"} ${guesses(rows.length)}`;

/** @param {Level} level @param {import("../rules/game.js").View} view */
export function pointsLine(level, { rows, elapsed, points }) {
  const { sum } = earned(level, rows, elapsed);
  return level.edition.points && h("p.points", h("b", counted(points, "point")), " ", sum && h("span", `= ${sum}`));
}

/** @param {Level} level @param {number[]} secret */
export function shareChallenge(level, secret) {
  const link = addressOf(hashOf("challenge", level.id, challengeToken(level, secret)));
  share("Challenge a friend", `Can you crack my code?\n${link}`);
}

/** Only the counts of each row go in, and they mean nothing without the guesses. @param {Table} table */
function shareResult({ level, view, saved }) {
  const lines = [
    `Code Breaker · ${level.title}${saved.date ? ` · ${saved.date}` : ""}`,
    [verdict(view), view.points && counted(view.points, "point"), saved.hinted && "with hints"]
      .filter(Boolean)
      .join(", "),
    ...view.rows.map(({ exact, misplaced }) =>
      [...("●".repeat(exact) + "○".repeat(misplaced)).padEnd(level.pegs, "–")].join(" "),
    ),
    addressOf(hashOf(saved.date ? "daily" : "play", level.id)),
  ];
  const challenge = () => {
    closeDialogs();
    shareChallenge(level, view.secret ?? []);
  };
  share("Share your result", lines.join("\n"), button("Challenge a friend", challenge));
}

/** @param {Table} table */
function playAgain(table) {
  const { place, level, saved } = table;
  if (place.mode === "two-players")
    return button("Swap and play again", () => go(hashOf(place.mode, level.id)), "primary");
  if (saved.date && saved.date !== today()) return button("Play today’s code", () => table.restart(), "primary");
  const again = () => {
    if (place.mode === "play") return table.restart();
    /** @type {import("../games/saved.js").Place} */
    const home = { mode: "play", level };
    const waiting = savedAt(home);
    if (waiting && viewAt(home, waiting).outcome) store(keyOf(home), freshGame(home));
    return go(hashOf("play", level.id));
  };
  return button("Play again", again, "primary");
}

/** Every turn so far between two players, once this one has ended. @param {Table} table */
export const turnsOf = ({ saved, view }) => [...saved.turns, view.outcome === "won" ? view.rows.length : 0];

/** @param {Table} table */
function tally(table) {
  const turns = turnsOf(table);
  const latest = turns.map((count, turn) => `${guesserOf(turn)}: ${count ? guesses(count) : "not cracked"}`);
  return h("p", latest.slice(turns.length % 2 ? -1 : -2).join(" · "));
}

/** @param {Table} table @param {() => void} onReview */
export function resultView(table, onReview) {
  const { level, view, saved, place } = table;
  const standing = h("div.stack");
  if (saved.server && view.rows.length) {
    load("online/standing.js")
      .then((module) => module.showStanding(standing, table))
      .catch((error) => fill(standing, h("p.soft", sentenceOf(error))));
  }
  return h(
    "section.result.card.stack",
    { tabindex: -1, "aria-label": "Result" },
    h("h2", verdict(view)),
    h("p.soft", `The secret was ${codeWords(level, view.secret ?? [])}.`),
    pointsLine(level, view),
    saved.date && h("p", `Daily streak: ${counted(dailyStreak(level), "day")}. A new code comes at midnight.`),
    place.mode === "two-players" && tally(table),
    h(
      "div.actions",
      playAgain(table),
      button("Share", () => shareResult(table)),
      site.server && view.rows.length > 0 && button("Review", onReview),
      !site.server && linkButton("Statistics", hashOf("statistics", level.id)),
    ),
    standing,
  );
}
