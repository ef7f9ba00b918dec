"""Scripts written against a release keep working. Add to these tables; never take from them."""

import pytest

from tests.support.commands import command_options, json_from

OPTIONS = {
    "play": "--daily --json --level --secret --seed",
    "levels": "--json",
    "serve": "--db --host --no-agent-check --no-rate-limit --port --workers",
    "export-site": "--json",
    "hint": "--draft --file --json --level --step",
    "review": "--file --json --level",
    "assist": "--file --json --level",
    "solve": "--json --level --opening --out --strategy --threads --width",
    "verify": "--json",
    "bot": "--games --json --key --level --name --url",
    "mcp": "--key --level --url",
    "eval": "--compare --games --json --level --log --player --read --report --seed",
    "admin backup": "--db --json",
    "admin restore": "--db --json --replace",
    "admin move": "--db --json --replace",
    "admin revoke-key": "--db --json",
    "admin remove-player": "--db --json",
}


def test_every_command_keeps_its_options():
    now = command_options()
    assert {name: set(options.split()) - now[name] for name, options in OPTIONS.items()} == {n: set() for n in OPTIONS}


@pytest.mark.parametrize(
    ("command", "fields", "inner", "inner_fields"),
    [
        ("play", "level outcome points draft guesses_left secret", "rows", "guess exact misplaced"),
        ("hint 1122:0,3", "level codes_left message best why worst_case codes", "deductions", "text rows"),
        ("hint 1111:0,2", "codes_left best codes clashes", "repairs", "row exact misplaced codes_left text"),
        (
            "review 1122:0,3",
            "level par par_estimated loss luck still_needed summary",
            "rows",
            "guess exact misplaced codes_before codes_after best loss luck estimated grade verdict contradiction",
        ),
        ("solve --strategy book", "level rows secrets total average worst histogram opening seconds", None, ""),
        ("eval --player best --games 2", "games win_rate average_guesses average_loss average_points", None, ""),
    ],
)
def test_json_keeps_its_fields(command, fields, inner, inner_fields):
    answer = json_from(*command.split(), input="1122")
    assert set(fields.split()) <= set(answer)
    assert set(inner_fields.split()) <= set(answer[inner][0] if inner else ())
