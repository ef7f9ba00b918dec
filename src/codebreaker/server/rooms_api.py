"""Rooms, for people with a cookie and agents with a key alike."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from codebreaker.server.bodies import read_body
from codebreaker.server.callers import caller_of, enrolled, require_passphrase, spend
from codebreaker.server.context import context_of
from codebreaker.server.cookies import require_kept, set_cookie
from codebreaker.server.openapi import documented
from codebreaker.server.page import takes_gzip
from codebreaker.server.qr import is_for_this_machine_only, public_link, qr_reply
from codebreaker.server.rates import GAME_KILOBYTES
from codebreaker.server.replies import reply
from codebreaker.server.visitors import unless_abandoned
from codebreaker.service import accounts
from codebreaker.service.accounts import Caller
from codebreaker.service.rooms import background, dealing, finding, hosting, joining, rounds, spreadsheet, views
from codebreaker.service.rooms.fields import (
    MOST_ROUNDS,
    Joining,
    NewRoom,
    Rematch,
    Renaming,
    SheetStyle,
    WhichMembers,
    WhichRound,
)
from codebreaker.service.rooms.shapes import Invitation, OwnRooms, RoomView, Roster, RoundView
from codebreaker.service.rooms.sight import require_host
from codebreaker.store.players import Player
from codebreaker.store.rooms import Plan, Room, Round

router = APIRouter(prefix="/api/v1/rooms", tags=["Rooms"])

_Code = Annotated[str, Path(description="The room's code, in any case and spacing.")]
_NO_STORE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def _documented(body: type[BaseModel] | None = None, *statuses: int, shape: type | str = RoomView) -> dict[str, Any]:
    return documented(shape, 400, 401, 403, 404, 429, *statuses, takes="key or cookie", body=body)


@router.get("/{code}", **_documented())
async def see_room(request: Request, code: _Code, public: bool = False) -> Response:
    """The room as the caller may see it, with their game if they have one to play; or else as anybody may."""
    room, player = await _found(request, code)
    return reply(await context_of(request).database.read(views.room_view, room, None if public else player))


@router.post("", status_code=201, **_documented(NewRoom))
async def make_room(request: Request) -> Response:
    """Make a room, and be its host. The host plays only if they join."""
    context, caller, body = context_of(request), caller_of(request), read_body(request, NewRoom)
    plan = body.plan()
    await require_passphrase(request, body.passphrase)
    caller, cookie = await enrolled(request, caller, body.passphrase)
    await context.database.read(accounts.identify, caller, lock=False)  # Before any puzzle is made for it.
    view = await context.database.write(hosting.create, caller, plan, await _drawn(request, plan))
    return _room_reply(request, view, cookie, status=201)


@router.get("", **_documented(shape=OwnRooms))
async def own_rooms(request: Request) -> Response:
    """The latest rooms that the caller hosts or has joined."""
    context = context_of(request)
    await spend(request, "move")
    return reply(await context.database.read(views.own_rooms, caller_of(request)))


@router.post("/{code}/join", **_documented(Joining, 409))
async def join_room(request: Request, code: _Code) -> Response:
    """Join under a name. Joining again under it changes nothing; under another, a browser is somebody else."""
    room, _ = await _found(request, code)
    body = read_body(request, Joining)
    if body.greeted:
        require_kept(request)
    await spend(request, "storage", GAME_KILOBYTES * room.rounds)
    caller, cookie = await enrolled(request, caller_of(request), invited=True)
    change = partial(joining.join, text=body.name, pauses=bool(body.pause))
    return _room_reply(request, await _changed(request, caller, room, change, enrol=True), cookie)


@router.post("/{code}/next", **_documented(WhichRound, 409))
async def start_next_round(request: Request, code: _Code) -> Response:
    """The host starts the next live round. At your own pace, a member who pauses starts their own."""
    body = read_body(request, WhichRound)
    return await _change(request, code, partial(hosting.start_next, number=body.round))


@router.post("/{code}/end", **_documented(WhichRound, 409))
async def end_round(request: Request, code: _Code) -> Response:
    """The host ends the live round early. Games still open count against nobody."""
    body = read_body(request, WhichRound)
    return await _change(request, code, partial(hosting.end_round, number=body.round))


@router.post("/{code}/close", **_documented())
async def close_room(request: Request, code: _Code) -> Response:
    """The host ends the whole room."""
    return await _change(request, code, hosting.close)


@router.put("/{code}/lock", **_documented())
async def lock_room(request: Request, code: _Code) -> Response:
    """The host stops anybody more from joining."""
    return await _change(request, code, partial(hosting.set_lock, locked=True))


@router.delete("/{code}/lock", **_documented())
async def unlock_room(request: Request, code: _Code) -> Response:
    """The host lets players join again."""
    return await _change(request, code, partial(hosting.set_lock, locked=False))


@router.put("/{code}/members/{member_id}/name", **_documented(Renaming, 409))
async def rename_member(request: Request, code: _Code, member_id: int) -> Response:
    """The host renames a member."""
    body = read_body(request, Renaming)
    return await _change(request, code, partial(hosting.rename, member_id=member_id, text=body.name))


@router.delete("/{code}/members/{member_id}", **_documented())
async def remove_member(request: Request, code: _Code, member_id: int) -> Response:
    """The host removes a member, or a member leaves."""
    return await _change(request, code, partial(hosting.leave_or_remove, member_id=member_id))


@router.get("/{code}/members", **_documented(shape=Roster))
async def see_members(request: Request, code: _Code) -> Response:
    """For the host: everybody who ever joined."""
    room, player = await _found(request, code)
    return reply(await context_of(request).database.read(views.roster, room, player))


@router.post("/{code}/remove", **_documented(WhichMembers))
async def remove_members(request: Request, code: _Code) -> Response:
    """The host removes any number of members."""
    body = read_body(request, WhichMembers)
    return await _change(request, code, partial(hosting.remove, member_ids=set(body.members)))


@router.post("/{code}/let-back-in", **_documented(WhichMembers, 409))
async def let_back_in(request: Request, code: _Code) -> Response:
    """The host lets whoever next joins under each of these members' names carry on as that member."""
    body = read_body(request, WhichMembers)
    return await _change(request, code, partial(hosting.let_back_in, member_ids=set(body.members)))


@router.post("/{code}/rematch", **_documented(Rematch, 409))
async def rematch(request: Request, code: _Code) -> Response:
    """The host opens a room like this one, and each member who calls this joins it. Answers with the new room."""
    room, player = await _found(request, code)
    caller, body = caller_of(request), read_body(request, Rematch)
    await spend(request, "storage", GAME_KILOBYTES * room.rounds)
    drawn = None
    if hosting.would_open_rematch(room, player):
        await require_passphrase(request, body.passphrase)
        drawn = await _drawn(request, room.plan)
    return reply(await _changed(request, caller, room, partial(hosting.rematch, drawn=drawn, text=body.name)))


@router.get("/{code}/rounds/{number}", **_documented(None, 409, shape=RoundView))
async def see_round(request: Request, code: _Code, number: Annotated[int, Path(ge=1, le=MOST_ROUNDS)]) -> Response:
    """A round's secret and games, once the caller may see them."""
    room, player = await _found(request, code)
    return reply(await context_of(request).database.read(views.round_view, room, player, number))


@router.get("/{code}/invitation", **_documented(shape=Invitation))
async def invitation(request: Request, code: _Code) -> Response:
    """The link that leads to the room."""
    link = await _link(request, code)
    return reply(Invitation(link=link, this_machine_only=is_for_this_machine_only(link)))


@router.get("/{code}/qr.svg", **_documented(shape="image/svg+xml"))
async def qr_code(request: Request, code: _Code) -> Response:
    """That link as a QR code."""
    return qr_reply(await _link(request, code))


@router.get("/{code}/results.csv", **_documented(shape="text/csv"))
async def results(request: Request, code: _Code, style: Annotated[SheetStyle, Query()]) -> Response:
    """For the host: everybody who ever joined and their games, for a spreadsheet."""
    context, (room, player) = context_of(request), await _found(request, code)
    require_host(room, player)
    async with context.wanting_a_sheet[room.host_id], context.making_a_sheet:
        content = await context.database.read(spreadsheet.results_csv, room, player, style)
    saved_as = {"Content-Disposition": f'attachment; filename="room-{room.code}.csv"'}
    return Response(content, media_type="text/csv", headers=_NO_STORE | saved_as)


@router.get("/{code}/events", **_documented(shape="text/event-stream"))
async def events(request: Request, code: _Code) -> Response:
    """The public's view as it changes: the events `room`, `members` and `beat`."""
    room, _ = await _found(request, code)
    gzipped = takes_gzip(request)
    headers = _NO_STORE | {"X-Accel-Buffering": "no"} | ({"Content-Encoding": "gzip"} if gzipped else {})
    stream = context_of(request).room_feeds.follow(room.code, gzipped=gzipped)
    return StreamingResponse(stream, media_type="text/event-stream", headers=headers)


async def _found(request: Request, code: str) -> tuple[Room, Player | None]:
    """Every route that takes a code starts here, so that none can be used to guess codes."""
    context, caller = context_of(request), caller_of(request)
    async with context.rates.wrong_codes(request, lambda: context.database.read(finding.belongs, caller, code)):
        room, player = await context.database.read(finding.find, caller, code, lock=False)
    await spend(request, "move")
    if room.overdue:
        await context.database.write(rounds.locked, room.code)
        return await context.database.read(finding.find, caller, code, lock=False)
    return room, player


async def _change(request: Request, code: str, change: hosting.Change) -> Response:
    room, _ = await _found(request, code)
    return reply(await _changed(request, caller_of(request), room, change))


async def _changed(
    request: Request, caller: Caller | None, room: Room, change: hosting.Change, *, enrol: bool = False
) -> RoomView:
    """If the caller's puzzle is not in stock, it is made now. Failing that, it comes when the coach is free."""
    context = context_of(request)
    view = await context.database.write(hosting.apply, caller, room.code, change, enrol=enrol)
    while view["dealing"]:
        room, player = await context.database.read(finding.find, caller, view["code"], lock=False)
        if not await background.add_puzzle(context.database, context.coach, room):
            break
        view = await context.database.read(views.room_view, room, player)
    return view


def _room_reply(request: Request, view: RoomView, cookie: str | None, status: int = 200) -> Response:
    response = reply(view, status)
    set_cookie(request, response, cookie)
    return response


async def _drawn(request: Request, plan: Plan) -> list[Round]:
    context = context_of(request)
    await spend(request, "registration")
    await spend(request, "storage", plan.rounds)
    return await unless_abandoned(request, dealing.draw_rounds(context.coach, plan))


async def _link(request: Request, code: str) -> str:
    room, _ = await _found(request, code)
    return public_link(request, f"#/rooms/{room.code}")
