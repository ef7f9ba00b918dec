import secrets
from collections import Counter

from tests.support.audit import audit
from tests.support.players import Agent, at_once, ok, proof, refused, unused_name
from tests.support.servers import running_server


def outcomes(responses):
    return Counter("ok" if response.is_success else refused(response)[1] for response in responses)


def test_fifty_requests_with_one_puzzle_make_one_move(agent):
    agent.new()
    headers = proof(agent.check())
    responses = at_once(50, lambda _: agent.post("act", headers, command="RRRR"))
    assert outcomes(responses) == {"ok": 1, "check_used": 49}
    assert len(agent.state()["rows"]) == 1


def test_agents_racing_with_one_puzzle_make_one_move_between_them(server):
    agents = [Agent(server) for _ in range(10)]
    for agent in agents:
        agent.new()
    headers = proof(agents[0].check())
    assert outcomes(at_once(10, lambda n: agents[n].post("act", headers, command="RRRR"))) == {"ok": 1, "check_used": 9}


def test_fifty_requests_with_their_own_puzzles_never_pass_the_row_limit(agent):
    agent.new()
    headers = [proof(agent.check()) for _ in range(50)]
    responses = at_once(50, lambda n: agent.post("act", headers[n], command="RRRR"))
    assert outcomes(responses) == {"ok": 10, "game_over": 40}
    assert sorted(len(each.json()["rows"]) for each in responses if each.is_success) == list(range(1, 11))
    assert agent.standing() == (1, agent.state()["score"])


def test_fifty_winning_requests_record_the_points_once(agent):
    agent.new(secret="1234")
    headers = [proof(agent.check()) for _ in range(50)]
    assert outcomes(at_once(50, lambda n: agent.post("act", headers[n], command="RGBY"))) == {"ok": 1, "game_over": 49}
    assert agent.standing() == (1, 100)


def test_racing_repeats_of_one_request_all_get_its_one_result(agent):
    agent.new()
    headers = proof(agent.check()) | {"Idempotency-Key": "once"}
    replies = at_once(30, lambda _: ok(agent.post("act", headers, command="RRRR")))
    assert {len(reply["rows"]) for reply in (*replies, agent.state())} == {1}


def test_racing_new_calls_leave_one_current_game(agent):
    at_once(50, lambda _: agent.new())
    record = agent.record()
    assert (record["games"], record["open_games"][0]["game_id"]) == (1, agent.state()["game_id"])


def test_racing_parallel_games_stop_at_64(agent):
    assert outcomes(at_once(70, lambda _: agent.post("new", {}, parallel=True))) == {"ok": 64, "too_many_games": 6}


def test_racing_tabs_spend_one_row(person):
    game = person.start("arena-standard")
    responses = at_once(20, lambda n: person.guess(game, 1, ("RRRR", "GGGG")[n % 2]))
    assert outcomes(responses) == {"ok": 10, "wrong_row": 10}
    assert len(ok(person.http.get(game))["rows"]) == 1


def test_a_game_is_played_through_two_servers_in_turn_and_across_a_restart(server, agent):
    with running_server(db=server.db) as second:
        twin = Agent(second, key=agent.key)
        reply = agent.new(secret="1234")
        for player in (twin, agent, twin, agent):
            spent = proof(reply["agent_check"])
            reply = ok(player.post("act", spent, command="RRRR; add G"))
        assert refused(twin.post("act", spent, command="RRRR")) == (428, "check_used")

        shared = proof(twin.check())
        responses = at_once(50, lambda n: (agent, twin)[n % 2].post("act", shared, command="OOOO; add R"))
        assert outcomes(responses) == {"ok": 1, "check_used": 49}

        outstanding = proof(twin.check())
        second.kill()
        second.start()
        twin = Agent(second, key=agent.key)
        assert refused(twin.post("act", shared, command="RRRR")) == (428, "check_used")
        assert ok(twin.post("act", outstanding, command="add GBY; submit"))["score"] == 50

        twin.new()
        headers = [proof(agent.check()) for _ in range(50)]
        responses = at_once(50, lambda n: (agent, twin)[n % 2].post("act", headers[n], command="RRRR"))
        assert outcomes(responses) == {"ok": 10, "game_over": 40}
    assert agent.standing() == (2, (50 + agent.state()["score"]) / 2)
    audit(server.db)


def test_a_registration_that_is_repeated_while_it_is_under_way_gives_one_key_to_all(server):
    with server.client() as http:
        for _ in range(5):
            asked = {"json": {"name": unused_name()}, "headers": {"Idempotency-Key": secrets.token_hex(16)}}
            replies = at_once(4, lambda _, asked=asked: http.post("/api/v1/agents/register", **asked))
            assert len({ok(reply)["api_key"] for reply in replies}) == 1


def test_of_names_that_look_alike_and_are_claimed_at_once_only_one_is_given(server):
    with server.client() as http:
        for _ in range(5):
            names = [f"{first}{unused}" for unused in [unused_name()] for first in ("Il", "lI", "II", "ll")]
            claims = at_once(4, lambda n, names=names: http.post("/api/v1/agents/register", json={"name": names[n]}))
            assert outcomes(claims) == {"ok": 1, "name_taken": 3}
