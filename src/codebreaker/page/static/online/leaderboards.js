// #/leaderboards/LEVEL/KIND/LIST/PAGE, where the list is `all`, `week` or, for a level ranked by best win, `average`.

import { settings } from "../games/settings.js";
import { getLevel, LEVELS } from "../rules/levels.js";
import { figure, t } from "../rules/words.js";
import { levelChoice } from "../screens/level-picker.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { go, hashOf } from "../ui/navigation.js";
import { request } from "./api.js";
import { byline, meanFigure, pageNumber, pager, styled, tabs } from "./lists.js";
import { rankTable, rankTableStyles } from "./rank-table.js";
import { nameForm, placeSentence } from "./standing.js";

/**
 * @typedef {object} Entry
 * @property {number} rank
 * @property {string | null} name
 * @property {string | null} model
 * @property {number} points
 * @property {{ value: number, low: number, high: number } | null} estimate
 * @property {number} games
 * @property {number | null} games_to_best which of the player's games their best win was
 * @property {boolean} provisional
 * @property {string | null} game_id
 * @property {boolean} you
 */

const RANKED = LEVELS.filter((level) => level.edition.ranking);

/** @param {Entry} entry @param {boolean} withInterval */
function line({ rank, name, model, points, estimate, games, games_to_best, provisional, game_id, you }, withInterval) {
  const who = byline(name, model);
  const figures = estimate
    ? [
        [figure(games), provisional && h("small", t("leaderboards.provisional"))],
        [
          h("b", meanFigure(points)),
          withInterval && h("small", `${meanFigure(estimate.low)}–${meanFigure(estimate.high)}`),
        ],
      ]
    : [[h("b", figure(points)), games_to_best !== null && h("small", t("leaderboards.in_game", { n: games_to_best }))]];
  const link =
    game_id &&
    h(
      "a",
      { href: hashOf("replay", game_id), title: t("leaderboards.see_a_replay") },
      who,
      you && h("small", t("leaderboards.you")),
    );
  return { rank, medal: !provisional, you, who: link || who, figures };
}

/** @param {{ entries: Entry[], you: Entry | null }} board @param {boolean} byMean @param {boolean} agents */
function table({ entries, you }, byMean, agents) {
  // A player is listed only once they have a name.
  const shown = you?.name && !entries.some((entry) => entry.you) ? [...entries, you] : entries;
  if (!shown.length) return h("p.card.soft", t("leaderboards.nobody_listed_here"));
  const lines = shown.toSorted((one, other) => one.rank - other.rank).map((entry) => line(entry, agents));
  return rankTable(
    [
      agents ? t("leaderboards.agent") : t("leaderboards.player"),
      ...(byMean ? [t("leaderboards.games"), t("leaderboards.mean")] : [t("leaderboards.points")]),
    ],
    lines,
  );
}

/** @param {boolean} byMean @param {boolean} agents */
function method(byMean, agents) {
  if (!byMean) return t("leaderboards.each_players_best");
  return t("leaderboards.by_mean", { shown: agents });
}

/** @param {string[]} parts */
export async function screen([levelId, kindName, listName, page]) {
  const level = levelId ? getLevel(levelId) : (RANKED.find(({ id }) => id === settings.level) ?? RANKED[0]);
  if (!levelId) history.replaceState(null, "", hashOf("leaderboards", level.id));
  const hasBests = level.edition.ranking === "best_win";
  const list = hasBests && ["week", "average"].includes(listName) ? listName : "all";
  const byMean = !hasBests || list === "average";
  const kind = kindName === "agents" ? "agents" : "people";
  const query = `ranked_by=${byMean ? "mean_points" : "best_win"}&period=${list === "week" ? "week" : "all"}`;
  const agents = kind === "agents";
  const [board, me] = await Promise.all([
    request("GET", `leaderboards/${level.id}?kind=${kind}&${query}&page=${pageNumber(page)}`),
    request("GET", "me"),
    styled(),
    rankTableStyles(),
  ]);
  const at = (/** @type {string[]} */ ...parts) => hashOf("leaderboards", level.id, ...parts);
  const named = me.name !== null;
  return h(
    "div.screen.stack",
    h("h1", t("leaderboards.leaderboards")),
    levelChoice(level, (id) => go(hashOf("leaderboards", id, kind, list)), RANKED),
    h(
      "div.actions",
      tabs(t("leaderboards.who"), [
        [t("leaderboards.people"), at("people", list), !agents],
        [t("leaderboards.agents"), at("agents", list), agents],
      ]),
      hasBests &&
        tabs(t("leaderboards.ranked_by"), [
          [t("leaderboards.best_ever"), at(kind, "all"), list === "all"],
          [t("leaderboards.this_week"), at(kind, "week"), list === "week"],
          [t("leaderboards.average"), at(kind, "average"), list === "average"],
        ]),
    ),
    board.you && h("p", placeSentence(board.you)),
    table(board, byMean, agents),
    pager(board, (number) => at(kind, list, number)),
    h("small", method(byMean, agents)),
    h(
      "div.actions",
      agents
        ? linkButton(t("replay.agents_reviews"), hashOf("reviews"))
        : linkButton(t("leaderboards.play_this_level"), hashOf("play", level.id), "primary"),
      !agents && linkButton(t("account.your_name_devices"), hashOf("account")),
    ),
    !agents &&
      (named || board.you) &&
      nameForm(named ? t("leaderboards.your_name") : t("ranked.your_name_leaderboard"), me.name ?? "", () =>
        go(location.hash),
      ),
  );
}
