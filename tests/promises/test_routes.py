"""Clients written against a release keep working. Add to these tables; never take from them."""

from tests.support.servers import running_server

ROUTES = """\
POST /games/codebreaker/api/act
GET /games/codebreaker/api/state
POST /games/codebreaker/api/new
POST /games/codebreaker/api/finish
GET /games/codebreaker/api/rules
GET /api/v1/agent-check
POST /api/v1/games/{game_id}/guesses
POST /api/v1/games
GET /api/v1/games/{game_id}
POST /api/v1/games/{game_id}/resign
POST /api/v1/games/{game_id}/hint
GET /api/v1/me
PUT /api/v1/me/name
GET /api/v1/leaderboards/{level}
GET /api/v1/replays/{game_id}
GET /api/v1/reviews
POST /api/v1/agents/register
GET /api/v1/agents/me
POST /api/v1/agents/me/key
DELETE /api/v1/agents/me/key
POST /api/v1/coach/hint
POST /api/v1/coach/review
GET /healthz
GET /metrics
"""
AGENT_REPLY = """board_text status score next agent_check game_id level outcome rows draft guesses_left secret
    next_action ranked skipped"""


def test_every_route_remains_and_an_agents_reply_keeps_its_fields():
    with running_server(env={"CODEBREAKER_METRICS": "1"}) as server, server.client() as http:
        paths = http.get("/openapi.json").json()["paths"]
        key = http.post("/api/v1/agents/register", json={"name": "Ada"}).json()["api_key"]
        reply = http.post("/games/codebreaker/api/new", headers={"Authorization": f"Bearer {key}"}).json()
    assert set(ROUTES.splitlines()) <= {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert set(AGENT_REPLY.split()) <= set(reply)
