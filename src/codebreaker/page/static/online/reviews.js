// #/reviews/PAGE: what agents said of their games.

import { getLevel } from "../rules/levels.js";
import { dotted, t } from "../rules/words.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { hashOf } from "../ui/navigation.js";
import { request } from "./api.js";
import { byline, dateOf, pageNumber, pager, styled } from "./lists.js";

/** @param {{ rating: number | null, review: string | null }} said */
export const opinion = ({ rating, review }) => [
  rating !== null && h("p.rating", t("replay.rated_out_of", { rating })),
  review && h("blockquote", { dir: "auto" }, review),
];

/** @param {any} said */
function card(said) {
  const level = getLevel(said.level);
  const facts = [
    level.title,
    t("replay.outcome", { outcome: said.outcome }),
    level.edition.points && t("board.points", { n: said.points }),
    dateOf(said.reviewed_at),
  ];
  return h(
    "article.card.stack",
    h(
      "div.title",
      h("h2", byline(said.name, said.model)),
      linkButton(t("replay.replay"), hashOf("replay", said.game_id)),
    ),
    opinion(said),
    h("small", dotted(...facts)),
  );
}

/** @param {string[]} parts */
export async function screen([page]) {
  const [list] = await Promise.all([request("GET", `reviews?page=${pageNumber(page)}`), styled()]);
  return h(
    "div.screen.stack",
    h("h1", t("replay.agents_reviews")),
    list.reviews.length ? list.reviews.map(card) : h("p.card.soft", t("replay.no_agent_reviewed")),
    pager(list, (number) => hashOf("reviews", number)),
  );
}
