// #/replay/GAME: anybody's finished game, whole or row by row.

import { verdict } from "../board/messages.js";
import { pointsLine, reviewButton } from "../board/result.js";
import { rowsView } from "../board/rows.js";
import { settingsEvents } from "../games/settings.js";
import { getLevel } from "../rules/levels.js";
import { dotted, t } from "../rules/words.js";
import { button, linkButton } from "../ui/controls.js";
import { announce, h, set, write } from "../ui/dom.js";
import { damagedLink, hashOf } from "../ui/navigation.js";
import { rowSentence } from "../ui/pegs.js";
import { addressOf, share } from "../ui/share.js";
import { readView, request } from "./api.js";
import { byline, dateOf, styled } from "./lists.js";
import { opinion } from "./reviews.js";
import { hintedSentence } from "./standing.js";

/** The board, with buttons that step through its rows. @param {import("../rules/levels.js").Level} level @param {import("../rules/game.js").View} view @param {AbortSignal} signal */
function stepper(level, view, signal) {
  const total = view.rows.length;
  let shown = total;
  const rows = rowsView({ ...level, maxRows: Math.max(1, total) });
  const position = h("span.soft");
  const [back, forward] = [button(t("replay.back"), () => step(-1)), button(t("replay.forward"), () => step(1))];
  const element = h("div.replay.stack", rows.element, total > 0 && h("div.title", back, position, forward));
  function draw() {
    rows.draw({ ...view, rows: view.rows.slice(0, shown), secret: shown === total ? view.secret : null });
    write(position, t("replay.position", { shown, total }));
    set(back, { "aria-disabled": shown === 0 });
    set(forward, { "aria-disabled": shown === total });
  }
  /** @param {number} by */
  function step(by) {
    shown = Math.min(total, Math.max(0, shown + by));
    draw();
    announce(shown ? rowSentence(level, view.rows[shown - 1], shown - 1) : t("replay.no_row_played"));
  }
  settingsEvents.addEventListener("change", draw, { signal });
  draw();
  return element;
}

/** @param {string[]} parts @param {AbortSignal} signal */
export async function screen([id = ""], signal) {
  if (!/^[\w-]{1,64}$/.test(id)) throw damagedLink();
  const [game] = await Promise.all([request("GET", `replays/${id}`), styled()]);
  const level = getLevel(game.level);
  const view = readView(level, game);
  const facts = [
    level.title,
    dateOf(game.ended_at),
    game.hinted ? t("share.with_hints") : !game.ranked && t("replay.unranked"),
  ];
  return h(
    "div.screen.narrow.stack",
    h("h1", t("replay.replay")),
    h("div", h("h2", byline(game.player.name, game.player.model)), h("p.soft", dotted(...facts))),
    stepper(level, view, signal),
    h(
      "div.card.stack",
      h("h2", verdict(view.outcome, view.rows.length - game.given)),
      game.given ? h("p", t("replay.given", { n: game.given })) : pointsLine(level, view),
      game.hinted && h("p", hintedSentence(game.ranked_points)),
      opinion(game),
    ),
    h(
      "div.actions",
      !game.given && reviewButton(level, view),
      button(t("board.share"), () => share(t("replay.share_this_replay"), addressOf(hashOf("replay", id)))),
      linkButton(t("leaderboards.play_this_level"), hashOf("play", level.id), "primary"),
    ),
  );
}
