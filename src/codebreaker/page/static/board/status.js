// The level's name, the figures and the game's tools.

import { coachTakes } from "../coach/takes.js";
import { secondsSinceStart } from "../games/saved.js";
import { every } from "../games/timer.js";
import { t } from "../rules/words.js";
import { toggle, tool } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { emsOf, h, redrawer, rich, write } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { withModule } from "../ui/on-demand.js";
import { say } from "./messages.js";

/** @typedef {import("../games/live-game.js").LiveGame} LiveGame */

/** @param {LiveGame} game @param {HTMLElement} eyebrow */
function headingView({ kind, level }, eyebrow) {
  const title = kind.title ?? level.title;
  const words = [eyebrow, " ", h("span", { "--ems": emsOf(title) }, title)];
  if (!kind.picksLevel) return h("h1.heading", h("span.level-button", words));
  const onclick = () =>
    withModule("screens/level-picker.js", ({ openLevelPicker }) => openLevelPicker({ mode: kind.name, level }));
  const pick = { "aria-haspopup": "dialog", title: t("board.change_level"), onclick };
  return h("h1.heading", h("button.level-button", pick, words, icon("down")));
}

/**
 * Whether to give a game up. The player is asked, unless nothing would be lost.
 * @param {LiveGame} game @param {string} title @param {string} text @param {string} yes
 */
async function sure(game, title, text, yes) {
  const { id } = game.saved;
  if (game.state === "over" || game.state === "resigning" || (game.kind.replaceable && !game.begun)) return true;
  // Another tab may have begun another game while the question was open.
  return (await ask(title, text, yes)) && game.saved.id === id;
}

/** @param {LiveGame} game */
function givingUpTools(game) {
  const { kind, level } = game;
  const resign = tool("flag", t("board.resign"), async () => {
    const { replaceable } = kind;
    const cost = say({ about: "resigning-costs", counted: kind.counted && game.begun, replaceable }, level);
    if (await sure(game, t("board.resign_this_game"), kind.resignCost ?? cost, t("board.resign"))) game.resign();
  });
  const restart = tool("again", h("span", rich("board.new", { spare: h("span.spare") })), async () => {
    if (await sure(game, t("board.start_new_game"), t("board.game_play_counts"), t("board.new_game"))) game.restart();
  });
  return { resign, restart: kind.replaceable && restart };
}

/** @param {LiveGame} game @param {AbortSignal} signal @param {() => void} onHint */
export function statusView(game, signal, onHint) {
  const { level, kind } = game;
  const eyebrow = h("span.eyebrow", { "data-empty": t("board.level") });

  const [left, clock] = [h("p.figure.left"), h("p.figure.clock", { role: "timer" })];
  const [drawLeft, drawClock] = [left, clock].map(redrawer);
  const figures = h("div.figures", left, level.edition.clock && clock);
  function tick() {
    const { outcome, elapsed } = game.view;
    const count = Math.floor(outcome ? elapsed : secondsSinceStart(game.saved));
    drawClock(count, () => rich("board.seconds", { n: count }));
  }
  if (level.edition.clock) every(200, tick, signal);

  const { resign, restart } = givingUpTools(game);
  const hint = tool("hint", t("board.hint"), onHint);
  const ranked = kind.ranking && toggle(t("board.ranked"), game.ranked, (on) => kind.ranking?.set(game, on));

  return {
    heading: headingView(game, eyebrow),
    element: h(
      "div.status",
      kind.inPlaceOfFigures ?? figures,
      h(
        "div.tools",
        ranked,
        kind.hints && coachTakes(level) && hint,
        kind.tool,
        kind.resignable !== false && resign,
        restart,
      ),
    ),
    draw() {
      const count = level.maxRows - game.view.rows.length;
      const ended = game.state === "over" || game.state === "resigning";
      write(eyebrow, kind.caption?.(game) ?? "");
      drawLeft(count, () => rich("board.left", { n: count, spare: h("span.spare") }));
      hint.hidden = resign.hidden = ended;
      if (kind.tool) kind.tool.hidden = ended;
      if (ranked) {
        ranked.hidden = ended;
        /** @type {HTMLInputElement} */ (ranked.control).checked = game.ranked;
      }
      tick();
    },
  };
}
