// The texts that a player can send to others.

import { challengeToken } from "../games/challenge-token.js";
import { dotted, phrases, t } from "../rules/words.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { hashOf } from "../ui/navigation.js";
import { addressOf, share } from "../ui/share.js";
import { verdict } from "./messages.js";

/** @param {import("../rules/levels.js").Level} level @param {number[]} secret */
export function shareChallenge(level, secret) {
  const link = addressOf(hashOf("challenge", level.id, challengeToken(level, secret)));
  share(t("share.challenge_a_friend"), `${t("share.can_you_crack")}\n${link}`);
}

/**
 * Only the counts of each row go in, and they mean nothing without the guesses.
 * @param {import("../games/live-game.js").LiveGame} game @param {string} link
 */
export function shareResult({ level, view, saved, kind }, link) {
  const { outcome, rows, points, secret } = view;
  const lines = [
    dotted("Code Breaker", kind.title ?? level.title, kind.date),
    phrases(
      verdict(outcome, rows.length),
      points && t("board.points", { n: points }),
      saved.hinted && t("share.with_hints"),
    ),
    ...rows.map(({ exact, misplaced }) =>
      [...("●".repeat(exact) + "○".repeat(misplaced ?? 0)).padEnd(level.pegs, "–")].join(" "),
    ),
    addressOf(link),
  ];
  const challenge = (/** @type {number[]} */ code) => {
    closeDialogs();
    shareChallenge(level, code);
  };
  share(
    t("share.share_your_result"),
    lines.join("\n"),
    secret && button(t("share.challenge_a_friend"), () => challenge(secret)),
  );
}
