"""People's names, and carrying them from one browser to another."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from codebreaker.server.bodies import read_body
from codebreaker.server.callers import admitted_person, enrolled, require_passphrase, spend
from codebreaker.server.context import context_of
from codebreaker.server.cookies import cookie_of, delete_cookie, greet_visitor, set_cookie, signed_in_key
from codebreaker.server.openapi import documented
from codebreaker.server.qr import is_for_this_machine_only, public_link, qr_rows
from codebreaker.server.replies import reply
from codebreaker.service import accounts, signing_in
from codebreaker.service.accounts import Caller
from codebreaker.service.fields import Naming, NewPerson, SavedKey, SigningIn
from codebreaker.service.shapes import Person, RecoveryKey, TransferCode
from codebreaker.service.short_codes import read_code_text, spaced
from codebreaker.store.sign_in import Purpose

router = APIRouter(prefix="/api/v1/me", tags=["People's accounts"])


def _documented(shape: type | None, *statuses: int, body: type[BaseModel] | None = None) -> dict[str, Any]:
    return documented(shape, *statuses, 429, takes="cookie", body=body)


@router.get("", **_documented(Person))
async def person(request: Request) -> Response:
    """The player's name and open games."""
    context, cookie = context_of(request), cookie_of(request)
    found = await context.database.read(accounts.person, await admitted_person(request))
    response = _person_reply(request, found)
    if not found["known"]:
        greet_visitor(request, response)
    elif cookie and not cookie.marked:
        set_cookie(request, response, cookie.key)
    return response


@router.post("", **_documented(Person, 400, 401, 403, body=NewPerson))
async def become_a_player(request: Request) -> Response:
    """Become a player without starting a game. For one who is a player already, nothing changes. Sets the cookie."""
    caller, body = await admitted_person(request), read_body(request, NewPerson)
    caller, key = await enrolled(request, caller, body.passphrase)
    response = _person_reply(request, await context_of(request).database.write(accounts.enrol, caller))
    set_cookie(request, response, key)
    return response


@router.put("/name", **_documented(Person, 400, 401, 403, 409, body=Naming))
async def choose_name(request: Request) -> Response:
    """Choose or change the name that leaderboards show."""
    caller, body = await admitted_person(request, "registration"), read_body(request, Naming)
    database = context_of(request).database
    if (player := await database.read(accounts.find, caller, lock=False)) and player.guest:
        await require_passphrase(request, body.passphrase)
    return _person_reply(request, await database.write(accounts.name_person, caller, body.name))


@router.post("/transfer-code", **_documented(TransferCode, 401, 403))
async def make_transfer_code(request: Request) -> Response:
    """A code that signs one other browser in as this player. Any earlier code stops working."""
    code = await _issued(request, "transfer")
    link = public_link(request, f"#/account/{code}")
    return reply(
        {
            "code": spaced(code),
            "seconds": signing_in.TRANSFER_SECONDS,
            "link": link,
            "link_is_local": is_for_this_machine_only(link),
            "qr": qr_rows(link),
        }
    )


@router.post("/recovery-key", **_documented(RecoveryKey, 401, 403))
async def make_recovery_key(request: Request) -> Response:
    """A key that signs any browser in as this player. Earlier keys work until this one is confirmed or used."""
    return reply({"recovery_key": spaced(await _issued(request, "recovery"))})


@router.post("/next-recovery-key", **_documented(RecoveryKey, 401, 403))
async def make_next_recovery_key(request: Request) -> Response:
    """As a recovery key, but it is not counted as the player's until it is confirmed or used."""
    return reply({"recovery_key": spaced(await _issued(request, "next recovery"))})


@router.put("/recovery-key", **_documented(Person, 400, 401, 403, 404, body=SavedKey))
async def confirm_recovery_key(request: Request) -> Response:
    """Say that the latest recovery key has been saved, which ends earlier ones. Saying so again changes nothing."""
    caller, body = await admitted_person(request), read_body(request, SavedKey)
    return _person_reply(request, await context_of(request).database.write(signing_in.confirm_key, caller, body.code))


@router.post("/sign-in", **_documented(Person, 400, 403, 404, 409, body=SigningIn))
async def sign_in(request: Request) -> Response:
    """Become the player whose transfer code or recovery key this is. Sets a new cookie."""
    context, caller = context_of(request), await admitted_person(request)
    body = read_body(request, SigningIn)
    key = signed_in_key(request, read_code_text(body.code))
    present = await context.database.read(accounts.find, caller, lock=False)
    await spend(request, "storage")
    async with context.rates.wrong_codes(request):
        found = await context.database.write(
            signing_in.redeem, caller, Caller.holding("people", key), body.code, replace=body.replace
        )
    response = _person_reply(request, found)
    set_cookie(request, response, key, replacing=present is not None)
    return response


@router.post("/sign-out", **_documented(None, 401, 403))
async def sign_out(request: Request) -> Response:
    """End this browser's cookie. The player's record stays."""
    await context_of(request).database.write(signing_in.sign_out, await admitted_person(request))
    return _without_cookie(request)


@router.post("/sign-out-elsewhere", **_documented(None, 401, 403))
async def sign_out_elsewhere(request: Request) -> Response:
    """End the cookies of the player's other browsers."""
    await context_of(request).database.write(signing_in.sign_out_elsewhere, await admitted_person(request))
    return Response(status_code=204)


@router.delete("", **_documented(None, 401, 403))
async def delete_person(request: Request) -> Response:
    """Erase the player, with their games, standings and places in rooms."""
    await context_of(request).database.write(accounts.delete_person, await admitted_person(request))
    return _without_cookie(request)


async def _issued(request: Request, purpose: Purpose) -> str:
    caller = await admitted_person(request, "registration")
    return await context_of(request).database.write(signing_in.issue, caller, purpose)


def _person_reply(request: Request, found: Person) -> Response:
    if not (context_of(request).settings.passphrase and found["needs_passphrase"]):
        del found["needs_passphrase"]
    return reply(found)


def _without_cookie(request: Request) -> Response:
    response = Response(status_code=204)
    delete_cookie(request, response)
    return response
