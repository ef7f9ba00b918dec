"""Finding a request's key or cookie, and letting newcomers in."""

from collections.abc import Hashable
from secrets import compare_digest
from urllib.parse import urlsplit

from fastapi import Request

from codebreaker.server.context import context_of
from codebreaker.server.cookies import cookie_of, first_key
from codebreaker.server.rates import Bucket
from codebreaker.service import accounts
from codebreaker.service.accounts import Caller
from codebreaker.service.refusals import ForbiddenError, UnknownCallerError, WrongPassphraseError
from codebreaker.service.rooms import finding
from codebreaker.service.user_text import passphrase_key


def agent_of(request: Request) -> Caller:
    key = _bearer_key(request)
    if not key:
        raise UnknownCallerError(
            "key_missing", "Send the header Authorization: Bearer KEY, with a key from POST /api/v1/agents/register."
        )
    return Caller.holding("agents", key)


def person_of(request: Request) -> Caller | None:
    if request.method != "GET" and _is_from_another_site(request):
        raise ForbiddenError("cross_site", "Only this server's own page may act for a player.")
    return _cookies_holder(request)


async def admitted_person(request: Request, bucket: Bucket = "move") -> Caller | None:
    """As `person_of`, and the request counts against a rate limit."""
    caller = person_of(request)
    await spend(request, bucket)
    return caller


async def spend(request: Request, bucket: Bucket, amount: int = 1) -> None:
    """Count a request against a rate limit. A route that takes a room's code checks it first."""
    context = context_of(request)

    async def find_sponsor() -> Hashable:
        caller = agent_of(request) if _bearer_key(request) else _cookies_holder(request)
        return await context.database.read(finding.sponsor, caller, request.path_params.get("code"))

    await context.rates.spend(bucket, request, amount, find_sponsor)


def caller_of(request: Request) -> Caller | None:
    """An agent if there is a key, or else a person if there is a cookie."""
    return agent_of(request) if _bearer_key(request) else person_of(request)


async def require_passphrase(request: Request, given: str | None) -> None:
    context = context_of(request)
    if not context.settings.passphrase:
        return
    if not given:
        raise ForbiddenError(
            "passphrase_missing",
            'Making an account or a room here needs the server\'s passphrase, in the field "passphrase".',
        )
    async with context.rates.wrong_codes(request):
        if not compare_digest(passphrase_key(given), passphrase_key(context.settings.passphrase)):
            raise WrongPassphraseError(
                "passphrase_wrong", "That is not this server's passphrase; check it with whoever runs the server."
            )


async def enrolled(
    request: Request, caller: Caller | None, passphrase: str | None = None, *, invited: bool = False
) -> tuple[Caller, str | None]:
    """The caller, and the cookie to set in the reply. A visitor who is nobody yet gets a new one.

    One who has been given a room's code needs no passphrase to join it, and is let in however many others have
    registered from their address.
    """
    context = context_of(request)
    if caller and caller.kind == "agents":
        return caller, None
    cookie, player = cookie_of(request), await context.database.read(accounts.find, caller, lock=False)
    if cookie and player:
        if player.guest and not invited:
            await require_passphrase(request, passphrase)
        key = cookie.key
    else:
        accounts.refuse_if_signed_out(caller)
        if not invited:
            await require_passphrase(request, passphrase)
        await spend(request, "storage" if invited else "registration")
        key = first_key(request)
    return Caller.holding("people", key), key


def _cookies_holder(request: Request) -> Caller | None:
    cookie = cookie_of(request)
    return Caller("people", accounts.hashed(cookie.key), issued_here=cookie.marked) if cookie else None


def _bearer_key(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").strip().partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def _is_from_another_site(request: Request) -> bool:
    """SameSite alone would let in other ports and subdomains. Browsers send Sec-Fetch-Site only to secure origins."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    try:
        return origin is not None and urlsplit(origin).netloc.lower() != request.headers.get("host", "").lower()
    except ValueError:
        return True
