"""How many games it takes to tell `consistent` from `best` on arena-standard: by loss, and by guesses used.

`best` plays every secret once. `consistent` plays every secret 5 times for its loss, and 100 times, ungraded, for its
guesses, which vary far more. A trial draws n of those pairs of games at random, and succeeds if the 95% interval of
their difference, the one that `eval --compare` gives, lies wholly on the side that says `best` is better. The figure is
the least n, in steps of about 4%, at which 80% (and 95%) of 4,000 trials succeed. It is seeded, and times nothing.
"""

import random
import tempfile
from pathlib import Path

import numpy as np

from codebreaker import new_game
from codebreaker.estimates import mean_estimate
from codebreaker.evaluation.players import BUILT_IN, Turn
from codebreaker.evaluation.records import Setup
from codebreaker.evaluation.runs import Progress, play_run

LEVEL = "arena-standard"
GRADED_ROUNDS = 5
UNGRADED_ROUNDS = 100
TRIALS = 4000
POWERS = (0.8, 0.95)


def play(player, games):
    with tempfile.TemporaryDirectory() as folder:
        return play_run(Setup(LEVEL, player, "0"), games, Path(folder) / "log", Progress()).games


def games_needed(differences):
    chance, needed, games = np.random.default_rng(0), [], 2
    while len(needed) < len(POWERS):
        trials = chance.choice(differences, (TRIALS, games))
        sums = zip(trials.sum(axis=1).tolist(), (trials**2).sum(axis=1).tolist(), strict=True)
        told_apart = sum(mean_estimate(games, total, squares).low > 0 for total, squares in sums) / TRIALS
        needed += [games for power in POWERS[len(needed) :] if told_apart >= power]
        games += 1 + games // 25
    return needed


def consistent_guesses(secret, chance):
    game = new_game(LEVEL, secret=secret)
    while not game.over:
        game = game.guess(BUILT_IN["consistent"](Turn("", (), game.level, game.rows, chance)))
    return len(game.rows)


def main():
    best, chance = {game.secret: game for game in play("best", "all")}, random.Random(0)
    graded = play("consistent", GRADED_ROUNDS * len(best))
    pairs = {
        "loss": [(game.loss, best[game.secret].loss) for game in graded],
        "guesses used": [
            (consistent_guesses(secret, chance), len(best[secret].rows)) for secret in [*best] * UNGRADED_ROUNDS
        ],
    }
    for name, games in pairs.items():
        of_consistent, of_best = np.transpose(games)
        needed = zip(games_needed(of_consistent - of_best), POWERS, strict=True)
        told = " and ".join(f"{count} games in {power:.0%}" for count, power in needed)
        print(f"By {name} ({of_consistent.mean():.4f} against {of_best.mean():.4f}): told apart by {told} of trials")


if __name__ == "__main__":
    main()
