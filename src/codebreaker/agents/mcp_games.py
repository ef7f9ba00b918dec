"""Where the MCP server's games are held: in this process, or on a Code Breaker server."""

from typing import Any, Protocol

import httpx2

from codebreaker.agents.bot import API, read_json, refusal
from codebreaker.rules.commands import run_commands
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.feedback import Code
from codebreaker.rules.game import Game, new_game
from codebreaker.rules.view import board_text

_NO_GAME = "No game is in play; call new_game."


class Games(Protocol):
    """Each method returns what the model reads next, or raises a refusal for it to read."""

    def new(self, level: str, seed: str | None) -> str: ...

    def act(self, command: str, check_answer: int | str | None) -> str: ...

    def state(self) -> str: ...


class LocalGames:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._draft: Code = ()

    def new(self, level: str, seed: str | None) -> str:
        self._game, self._draft = new_game(level, seed=seed), ()
        return self.state()

    def act(self, command: str, check_answer: int | str | None) -> str:
        if self._game is None or self._game.over:
            raise CodeBreakerError("no_game", _NO_GAME)
        self._game, self._draft, skipped = run_commands(self._game, self._draft, command)
        return _skipped(skipped) + self.state()

    def state(self) -> str:
        return board_text(self._game, self._draft) if self._game else _NO_GAME


class ServerGames:
    """Keeps the agent check's token, and leaves its puzzle to the model."""

    def __init__(self, http: httpx2.Client, key: str) -> None:
        self._http = http
        self._key = key
        self._token: str | None = None

    def new(self, level: str, seed: str | None) -> str:
        return self._send("POST", "new", {"difficulty": level} | ({"seed": seed} if seed else {}))

    def act(self, command: str, check_answer: int | str | None) -> str:
        return self._send("POST", "act", {"command": command, "agent_check": self._token, "agent_answer": check_answer})

    def state(self) -> str:
        return self._send("GET", "state")

    def _send(self, method: str, route: str, body: dict[str, Any] | None = None) -> str:
        try:
            response = self._http.request(
                method, f"{API}/{route}", json=body, headers={"Authorization": f"Bearer {self._key}"}
            )
        except httpx2.RequestError:
            raise CodeBreakerError(
                "request_failed",
                f"No answer came from {self._http.base_url}; call state to see whether anything was played.",
            ) from None
        reply = read_json(response)
        if not response.is_success or "board_text" not in reply:
            problem = refusal(response, reply)
            # For these two the server's own sentences speak of routes and headers, which the model can't send.
            if route == "act" and reply.get("status") in ("idle", "over"):
                problem = _NO_GAME
            elif response.status_code == 428:
                problem = "Nothing was played, because check_answer was not the answer to the latest puzzle."
            raise CodeBreakerError("request_failed", problem + self._puzzle(reply))
        board = _NO_GAME if reply["status"] == "idle" else reply["board_text"]
        return f"{_skipped(reply.get('skipped', 0))}{board}{self._puzzle(reply)}"

    def _puzzle(self, reply: dict[str, Any]) -> str:
        if reply.get("status") != "playing":
            return ""
        self._token = reply["agent_check"]["token"]
        return (
            "\n\nThe server checks each move with a jumbled sum. Give its answer, a whole number, as check_answer "
            f"in your next act.\nPuzzle: {reply['agent_check']['puzzle']}"
        )


def _skipped(count: int) -> str:
    return "The commands after the one that ended the game were skipped.\n" if count else ""
