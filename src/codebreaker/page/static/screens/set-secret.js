// Choosing a secret for someone else: in a game for two, or for a challenge link.

import { codeEditor } from "../board/editor.js";
import { shareChallenge, turnsOf } from "../board/result.js";
import { guesserOf } from "../board/status.js";
import { savedAt } from "../games/saved.js";
import { Table } from "../games/table.js";
import { drawSecret } from "../rules/draw.js";
import { checkSecret, newGame } from "../rules/game.js";
import { sentenceOf } from "../rules/refusal.js";
import { button } from "../ui/controls.js";
import { h, write } from "../ui/dom.js";
import { go, hashOf } from "../ui/navigation.js";
import { repeatsInBrief } from "./how-to-play.js";
import { levelChoice } from "./level-picker.js";
import { playScreen } from "./play.js";

/** @typedef {import("../rules/levels.js").Level} Level */

/**
 * @param {Level} level @param {AbortSignal} signal
 * @param {{ mode: string, title: string, text: string, action: string, use: (secret: number[]) => void }} purpose
 */
function setSecret(level, signal, { mode, title, text, action, use }) {
  const problem = h("p.warn", { role: "alert" });
  function check() {
    try {
      checkSecret(level, editor.code());
      use(editor.code());
    } catch (error) {
      write(problem, sentenceOf(error));
    }
  }
  const editor = codeEditor(level, { check, change: () => write(problem, "") });
  addEventListener("keydown", editor.onkeydown, { signal });
  return h(
    "div.screen.narrow.stack",
    h("h1", title),
    h("p", text),
    levelChoice(level, (id) => go(hashOf(mode, id))),
    h("div.card.stack", h("small", `The secret: ${level.pegs} pegs, ${repeatsInBrief(level)}`), editor.element),
    h(
      "div.actions",
      button(action, check, "primary"),
      button("Pick for me", () => editor.set(drawSecret(level))),
    ),
    problem,
  );
}

/** @param {Level} level @param {AbortSignal} signal */
export const challengeScreen = (level, signal) =>
  setSecret(level, signal, {
    mode: "challenge",
    title: "Challenge a friend",
    text: "Choose a secret and send it as a link. The link does not show it.",
    action: "Make the link",
    use: (secret) => shareChallenge(level, secret),
  });

/** @param {Level} level @param {AbortSignal} signal */
export function twoPlayersScreen(level, signal) {
  const table = new Table({ mode: "two-players", level }, signal);
  const begun = savedAt(table.place) !== null;
  if (begun && !table.view.outcome) return playScreen(table, signal);
  const turns = begun ? turnsOf(table) : [];
  const guesser = guesserOf(turns.length);
  return setSecret(level, signal, {
    mode: "two-players",
    title: "Two players",
    text: `${guesserOf(turns.length + 1)}, choose a secret while ${guesser} looks away.`,
    action: `Hide it and pass to ${guesser}`,
    use: (secret) => table.restart({ game: newGame(secret), turns }).then(() => go(location.hash)),
  });
}
