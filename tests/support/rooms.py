"""A room and those in it, as a server sees them over HTTP."""

import contextlib
import csv
import io
import json

import codebreaker
from tests.support.databases import sql
from tests.support.players import Agent, ok

ROOMS = "/api/v1/rooms"


class Room:
    """Made by a new person, unless a client is given. With a code, it is one that the host has already."""

    def __init__(self, server, host=None, code=None, **plan):
        self.server, self.host = server, host or server.client()
        made = self.host.get(f"{ROOMS}/{code}") if code else self.host.post(ROOMS, json=plan)
        assert made.status_code == (200 if code else 201), made.text
        self.code, self.level = made.json()["code"], codebreaker.get_level(made.json()["level"])
        self.path = f"{ROOMS}/{self.code}"

    def do(self, action, **body):
        return ok(self.host.post(f"{self.path}/{action}", json=body))

    def view(self):
        return ok(self.host.get(self.path))

    def join(self, name, *, agent=False, **body):
        member = Member(self, Agent(self.server) if agent else None)
        member.id = ok(member.http.post(f"{self.path}/join", json={"name": name, **body}))["member_id"]
        return member

    def secret(self, number):
        """A live round's, read behind the server's back."""
        return codebreaker.write_code(self.level, secret_of(self.server.db, self.code, number))

    def rig(self, *secrets, given=()):
        """Choose live rounds' secrets before they are dealt, which no route can. `given` makes them puzzles."""

        def stored(code):
            return "".join(f"{colour:x}" for colour in codebreaker.read_code(self.level, code))

        for number, secret in enumerate(secrets, 1):
            where = f"number = {number} AND room_id = (SELECT id FROM rooms WHERE code = '{self.code}')"
            values = f"secret = '{stored(secret)}', given = '{' '.join(map(stored, given))}'"
            sql(self.server.db, f"UPDATE room_rounds SET {values} WHERE {where}")
        if given:
            sql(self.server.db, f"UPDATE rooms SET grade = 1 WHERE code = '{self.code}'")

    def miss(self, number):
        return self.other_than(self.secret(number))

    def other_than(self, secret):
        """A legal guess: the first colours, turned round."""
        colours = list(range(1, self.level.colours + 1))
        turned = [(colours[at:] + colours[:at])[: self.level.pegs] for at in range(len(colours))]
        codes = [codebreaker.write_code(self.level, code) for code in turned]
        return next(code for code in codes if code != secret)

    def pass_time(self, seconds):
        """Move the room's every deadline, and the starts of its open games, back."""
        ms, mine = seconds * 1000, f"SELECT id FROM rooms WHERE code = '{self.code}'"
        games = f"SELECT id FROM games WHERE ended_at IS NULL AND room_id IN ({mine})"
        names = ("closes_at", "round_ends_at", "due_at", "found_due_at")
        times = ", ".join(f"{name} = {name} - {ms}" for name in names)
        sql(self.server.db, f"UPDATE games SET started_at = started_at - {ms} WHERE id IN ({games})")
        sql(self.server.db, f"UPDATE rooms SET {times} WHERE id IN ({mine})")

    def table(self, *fields):
        return [tuple(entry[field] for field in ("name", *fields)) for entry in self.view()["standings"]]

    def sheet(self):
        """The lines of the host's CSV."""
        response = self.host.get(f"{self.path}/results.csv")
        assert response.status_code == 200, response.text
        return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))

    @contextlib.contextmanager
    def events(self, server=None):
        """Yields an iterator of each event's name and content."""
        with (server or self.server).client() as http, http.stream("GET", f"{self.path}/events") as response:
            assert response.status_code == 200
            yield read_events(response.iter_lines())


class Member:
    """A person, who plays through the page's routes, or an agent, who plays through `act`."""

    def __init__(self, room, agent=None):
        self.room, self.agent, self.id = room, agent, None
        self.http = agent.http if agent else room.server.client()

    def view(self):
        return ok(self.http.get(self.room.path))

    def game(self):
        game_id = self.view()["last_game"]["game_id"]
        return self.agent.state(game_id=game_id) if self.agent else ok(self.http.get(f"/api/v1/games/{game_id}"))

    def guess(self, code):
        game = self.game()
        if self.agent:
            return self.agent.post("act", command=f"guess {code}", game_id=game["game_id"])
        row = len(game["rows"]) + 1
        return self.http.post(f"/api/v1/games/{game['game_id']}/guesses", json={"row": row, "guess": code})

    def win_in(self, guesses):
        secret = self.secret()
        for _ in range(guesses - 1):
            ok(self.guess(self.room.other_than(secret)))
        return ok(self.guess(secret))

    def secret(self):
        """Of their latest game, read behind the server's back."""
        game_id = self.view()["last_game"]["game_id"]
        return codebreaker.write_code(self.room.level, secret_of_game(self.room.server.db, game_id))

    def join(self, name, **body):
        """Again, from the same browser or key."""
        return self.http.post(f"{self.room.path}/join", json={"name": name, **body})

    def leave(self):
        return ok(self.http.delete(f"{self.room.path}/members/{self.view()['member_id']}"))

    def resign(self):
        game_id = self.view()["game_id"]
        if self.agent:
            return self.agent.act("resign", game_id=game_id)
        return ok(self.http.post(f"/api/v1/games/{game_id}/resign"))


def secret_of(db, code, number):
    rooms = f"SELECT id FROM rooms WHERE code = '{code}'"
    (row,) = sql(db, f"SELECT secret FROM room_rounds WHERE number = {number} AND room_id IN ({rooms})")
    return tuple(int(digit, 16) for digit in row["secret"])


def secret_of_game(db, game_id):
    (row,) = sql(db, f"SELECT secret FROM games WHERE public_id = '{game_id}'")
    return tuple(int(digit, 16) for digit in row["secret"])


def read_events(lines):
    for line in lines:
        if line.startswith("event: "):
            yield line.removeprefix("event: "), json.loads(next(lines).removeprefix("data: "))
