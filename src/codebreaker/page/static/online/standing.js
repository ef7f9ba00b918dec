// Under the result of a ranked game: where it leaves the player, and a name for the list if there is none yet.

import { sentenceOf } from "../rules/refusal.js";
import { t } from "../rules/words.js";
import { button, field, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { hashOf } from "../ui/navigation.js";
import { request } from "./api.js";
import { lineForm, nameInput } from "./forms.js";
import { meanFigure } from "./lists.js";

/** @param {string} label @param {string} name @param {(me: import("./player.js").Person) => unknown} saved */
export function nameForm(label, name, saved) {
  const input = nameInput(name);
  return lineForm(field(label, input), t("ranked.save_name"), async () => {
    await saved(await request("PUT", "me/name", { name: input.value }));
  });
}

/** @param {import("./leaderboards.js").Entry} you */
export function placeSentence({ rank, name, points, games, estimate, provisional }) {
  const named = name !== null;
  if (!estimate) return t("ranked.place_by_best", { named, rank, points });
  return t("ranked.place_by_mean", { named, rank, provisional, mean: meanFigure(points), games });
}

/** What a game that took a hint counts for. @param {number | null} points */
export const hintedSentence = (points) =>
  points === null ? t("ranked.game_took_hint") : t("ranked.hint_counts_resigning", { points });

/** @param {import("../games/live-game.js").LiveGame} game */
export function standingView(game) {
  if (!game.saved.server) return h("p.soft", t("ranked.game_unranked_so"));
  const element = h("div.stack");
  showStanding(element, game);
  return element;
}

/** @param {HTMLElement} element @param {import("../games/live-game.js").LiveGame} game */
async function showStanding(element, game) {
  const { level, view, saved } = game;
  const links = h(
    "div.actions",
    linkButton(t("ranked.leaderboard"), hashOf("leaderboards", level.id)),
    linkButton(t("ranked.replay"), hashOf("replay", saved.server?.id ?? "")),
  );
  /** @param {import("../ui/dom.js").Child[]} contents */
  function show(...contents) {
    const hadFocus = element.contains(document.activeElement);
    fill(element, ...contents);
    if (hadFocus) element.closest("section")?.focus({ preventScroll: true });
  }
  const say = (/** @type {string} */ sentence) => show(h("p", { role: "status" }, sentence), links);
  const again = () => showStanding(element, game);

  if (!saved.server?.ranked) return say(hintedSentence(saved.server?.rankedPoints ?? null));
  if (level.edition.ranking === "best_win" && view.outcome !== "won") return say(t("ranked.only_wins_listed"));
  try {
    const { you } = await request("GET", `leaderboards/${level.id}?kind=people&per_page=1`);
    if (!you) say(t("ranked.game_not_leaderboard"));
    else if (you.name === null) show(nameForm(t("ranked.your_name_leaderboard"), "", again));
    else say(placeSentence(you));
  } catch (error) {
    show(h("p.soft", sentenceOf(error)), h("div.actions", button(t("review.try_again"), again)));
  }
}
