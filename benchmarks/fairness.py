"""A class of 35 joins and plays while one visitor at the same address floods each route in turn.

Method: one worker on SQLite with its default settings, and everybody on loopback. The routes are read from
/openapi.json, with the page beside them. The visitor floods each over 32 connections, once with no cookie and once with
one, and never has the class's code. Last, the routes that make things are flooded with a new made-up cookie in each
request; for those, the teacher is a player already.
Where a route takes a code, half of the connections guess one, and half use that of
the visitor's own room. A flood that makes players, rooms or names runs until it meets its limit. Then, while the flood
goes on, a new teacher makes a room of puzzles, 35 new browsers do as the page does to join it, and each plays a row.
Any refusal of theirs fails the run. The slowest times are also given as multiples of those with no flood.
The clients share the machine. Give words as arguments to flood only the routes that hold one of them.
"""

import asyncio
import json
import secrets
import sys
import time
from collections import Counter
from http.cookies import SimpleCookie

import httptools

from benchmarks.support.load import run
from codebreaker.server.cookies import COOKIE
from codebreaker.service.short_codes import new_code
from tests.support.rooms import ROOMS
from tests.support.servers import running_server

PUPILS, CONNECTIONS = 35, 32
HEAD_START_SECONDS, LONGEST_SECONDS = 0.5, 60
MADE_UP = object()

# Bodies that the routes accept, where an empty one would only be refused.
MAKING = {
    ("POST", "/api/v1/games"): lambda: {"level": "timed-easy"},
    ("PUT", "/api/v1/me/name"): lambda: {"name": secrets.token_hex(8)},
    ("POST", "/api/v1/agents/register"): lambda: {"name": secrets.token_hex(8)},
    ("POST", ROOMS): dict,
}
PUZZLES = ("POST", f"{ROOMS}?puzzles")
BODIES = MAKING | {
    ("POST", "/api/v1/me/sign-in"): lambda: {"code": new_code(10)},
    ("POST", f"{ROOMS}/{{code}}/join"): lambda: {"name": secrets.token_hex(8)},
    ("POST", "/api/v1/coach/hint"): lambda: {"level": "6x8", "rows": ["112233:1,1"]},
    ("POST", "/api/v1/coach/review"): lambda: {"level": "6x8", "rows": ["112233:1,1"]},
    PUZZLES: lambda: {"level": "6x8", "grade": 1, "rounds": 20},
}


class Browser:
    """One connection and its cookies. It reads a stream of events only as far as the status."""

    def __init__(self, port, cookies=None):
        self.cookies = dict(cookies or {})
        self._port, self._reader, self._writer = port, None, None

    async def ask(self, method, path, body=None):
        if self._writer is None:
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        content = b"" if body is None else json.dumps(body).encode()
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(content)}\r\n"
        self._writer.write((head + (f"Cookie: {cookies}\r\n" if cookies else "") + "\r\n").encode() + content)
        self._headed, self._whole, self._body = False, False, b""
        parser = httptools.HttpResponseParser(self)
        while not (self._whole or (self._headed and parser.get_status_code() == 200 and path.endswith("/events"))):
            if not (data := await self._reader.read(65536)):
                raise ConnectionResetError(f"{method} {path} was cut off.")
            parser.feed_data(data)
        return parser.get_status_code(), self._body

    def close(self):
        if self._writer:
            self._writer.close()

    def on_header(self, name, value):
        if name == b"set-cookie":
            given = {name: cookie.value for name, cookie in SimpleCookie(value.decode()).items()}
            self.cookies = {name: value for name, value in (self.cookies | given).items() if value}

    def on_headers_complete(self):
        self._headed = True

    def on_body(self, body):
        self._body += body

    def on_message_complete(self):
        self._whole = True


class Lesson:
    def __init__(self, port, teachers_cookies=None):
        self.refusals, self.seconds = [], {"room": [], "join": [], "move": []}
        self._port, self._browsers, self.teachers_cookies = port, [], teachers_cookies

    async def teach(self):
        began, teacher = time.perf_counter(), await self._arrive(self.teachers_cookies)
        made = await self._ask(teacher, "POST", ROOMS, {"level": "classic", "rounds": 1, "grade": 1})
        self.seconds["room"].append(time.perf_counter() - began)
        room = f"{ROOMS}/{made.get('code')}"
        pupils = await asyncio.gather(*(self._join(room, number) for number in range(PUPILS)))
        await self._ask(teacher, "POST", f"{room}/next")
        await asyncio.gather(*(self._play(room, pupil) for pupil in pupils))
        await self._ask(teacher, "POST", f"{room}/close")
        for browser in self._browsers:
            browser.close()
        self.teachers_cookies = teacher.cookies
        return self

    async def _arrive(self, cookies=None):
        self._browsers.append(browser := Browser(self._port, cookies))
        await browser.ask("GET", "/api/v1/me")  # Whatever it answers, this gives a visitor's cookie.
        return browser

    async def _join(self, room, number):
        began, pupil = time.perf_counter(), await self._arrive()
        await self._ask(pupil, "GET", room)
        await self._ask(pupil, "POST", f"{room}/join", {"name": f"Pupil {number}"})
        self.seconds["join"].append(time.perf_counter() - began)
        self._browsers.append(stream := Browser(self._port, pupil.cookies))
        if (status := (await stream.ask("GET", f"{room}/events"))[0]) != 200:
            self.refusals.append(status)
        return pupil

    async def _play(self, room, pupil):
        game = f"/api/v1/games/{(await self._ask(pupil, 'GET', room)).get('game_id')}"
        row = len((await self._ask(pupil, "GET", game)).get("rows", ())) + 1
        began = time.perf_counter()
        await self._ask(pupil, "POST", f"{game}/guesses", {"row": row, "guess": "1122"})
        self.seconds["move"].append(time.perf_counter() - began)

    async def _ask(self, browser, method, path, body=None):
        status, reply = await browser.ask(method, path, body)
        if status >= 400:
            self.refusals.append(status)
        return json.loads(reply)


async def flood(port, method, route, cookies, own, statuses):
    """With `own`, it has a room and a game to aim at. It keeps every stream that it is given, up to 100."""
    streams, browser = [], Browser(port)
    try:
        while len(streams) < 100:
            browser.cookies = {COOKIE: secrets.token_hex(8)} if cookies is MADE_UP else dict(cookies)
            names = {"code": new_code(6), "game_id": "none", "level": "timed-easy", "member_id": 1, "number": 1} | own
            try:
                status, _ = await browser.ask(method, route.format(**names), BODIES.get((method, route), dict)())
            except ConnectionError:  # A visitor who holds too many connections loses some.
                browser.close()
                status, browser = "cut off", Browser(port)
            statuses[status] += 1
            if status == 200 and route.endswith("/events"):
                streams.append(browser)
                browser = Browser(port)
        await asyncio.Event().wait()
    finally:
        for each in (browser, *streams):
            each.close()


async def lesson_in_a_flood(port, method, route, cookies, own, teachers_cookies):
    statuses = Counter()
    aims = [own if number % 2 or "{code}" not in route else {} for number in range(CONNECTIONS)]
    floods = [asyncio.create_task(flood(port, method, route, cookies, aim, statuses)) for aim in aims]
    try:
        await asyncio.sleep(HEAD_START_SECONDS)
        while (method, route) in MAKING and not (statuses[429] or statuses[401]):
            await asyncio.sleep(HEAD_START_SECONDS)
        return await asyncio.wait_for(Lesson(port, teachers_cookies).teach(), LONGEST_SECONDS), statuses
    finally:
        for task in floods:
            task.cancel()
        faults = await asyncio.gather(*floods, return_exceptions=True)
        assert not any(isinstance(each, Exception) for each in faults), faults


def slowest(lesson, calm):
    times = (
        f"{step} {max(each):.2f} s ({max(each) / max(calm.seconds[step]):.1f})" for step, each in lesson.seconds.items()
    )
    return f"{', '.join(times)}, {len(lesson.refusals)} refused"


async def measure(port, wanted):
    visitor = Browser(port)
    paths = json.loads((await visitor.ask("GET", "/openapi.json"))[1])["paths"]
    routes = [
        ("GET", "/"),
        ("GET", "/openapi.json"),
        PUZZLES,
        *((verb.upper(), path) for path in paths for verb in paths[path]),
    ]
    # A visitor who signs out, closes their room or deletes themselves has nothing left to flood with.
    routes.sort(key=lambda route: route[0] == "DELETE" or route[1].endswith(("/close", "/sign-out")))
    own = {
        "code": json.loads((await visitor.ask("POST", ROOMS))[1])["code"],
        "game_id": json.loads((await visitor.ask("POST", "/api/v1/games", {"level": "timed-hard"}))[1])["game_id"],
    }
    visitor.close()
    await Lesson(port).teach()
    calm, refusals = await Lesson(port).teach(), 0
    print(f"No flood: {slowest(calm, calm)}")
    floods = [(route, *held) for route in routes for held in (("no cookie", {}), ("one cookie", visitor.cookies))]
    floods += [(route, "made-up cookies", MADE_UP) for route in BODIES]
    for (method, route), holding, cookies in floods:
        if wanted and not any(word in route for word in wanted):
            continue
        teachers_cookies = calm.teachers_cookies if cookies is MADE_UP else None
        lesson, statuses = await lesson_in_a_flood(port, method, route, cookies, own, teachers_cookies)
        refusals += len(lesson.refusals)
        print(f"{method} {route}, {holding}: {slowest(lesson, calm)}; the visitor got {dict(statuses)}", flush=True)
    return refusals


def main():
    with running_server(coach=True) as server:
        refusals = run(measure(server.port, sys.argv[1:]))
    print(f"The class was refused {refusals} times.")
    sys.exit(1 if refusals else 0)


if __name__ == "__main__":
    main()
