"""The game on arrays. Importing this module registers it with Gymnasium as `codebreaker/Game-v0`."""

import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from codebreaker.agents.extras import require_extra
from codebreaker.agents.rewards import get_reward
from codebreaker.rules.errors import CodeBreakerError, IllegalMoveError, quoted
from codebreaker.rules.game import Game, new_game
from codebreaker.rules.levels import Level, get_level
from codebreaker.rules.view import board_text

require_extra("gymnasium", "The Gymnasium environment")

import gymnasium  # noqa: E402

Array = NDArray[np.int64]


class GameEnv(gymnasium.Env[Array, Array]):
    """An action is a row of colours counted from 0, since most training libraries can't start a space elsewhere.

    An observation has a line for each row of the board: its colours counted from 1, then exact and misplaced.
    Rows not yet played are all zeros.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, level: str | Level = "classic", reward: str = "outcome", render_mode: str | None = None) -> None:
        if render_mode not in (None, "ansi"):
            raise CodeBreakerError("unknown_render_mode", f"There is no render mode {quoted(render_mode)}; use ansi.")
        self.render_mode = render_mode
        self.level = level = get_level(level)
        self._reward = get_reward(reward, level)
        self._game: Game | None = None
        highest = np.array([[level.colours] * level.pegs + [level.pegs] * 2] * level.max_rows)
        self.observation_space = gymnasium.spaces.Box(0, highest, dtype=np.int64)
        self.action_space = gymnasium.spaces.MultiDiscrete([level.colours] * level.pegs)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        if options and "secret" in options:
            self._game = new_game(self.level, secret=options["secret"])
        else:
            self._game = new_game(self.level, seed=int(self.np_random.integers(2**63)) if seed is None else seed)
        return _observation(self._game), {}

    def step(self, action: Array) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        before = self._started()
        try:
            colours = [operator.index(colour) + 1 for colour in action]
        except TypeError:
            colours = []
        if len(colours) != self.level.pegs or not all(1 <= colour <= self.level.colours for colour in colours):
            raise IllegalMoveError(
                "bad_action", f"An action is {self.level.pegs} whole numbers from 0 to {self.level.colours - 1}."
            )
        self._game = game = before.guess(colours)
        ending = {"is_success": game.outcome == "won", "points": game.points} if game.over else {}
        return _observation(game), self._reward(self.level, game.rows, len(before.rows)), game.over, False, ending

    def render(self) -> Any:
        return board_text(self._started()) if self.render_mode else None

    def _started(self) -> Game:
        if self._game is None:
            raise CodeBreakerError("no_game", "There is no game yet; call reset first.")
        return self._game


def _observation(game: Game) -> Array:
    board = np.zeros((game.level.max_rows, game.level.pegs + 2), dtype=np.int64)
    for number, row in enumerate(game.rows):
        board[number] = (*row.guess, row.exact, row.misplaced)
    return board


gymnasium.register("codebreaker/Game-v0", entry_point=f"{__name__}:GameEnv")
