import re

from hypothesis import given

from codebreaker import all_secrets, feedback, get_level
from codebreaker.coach import hint
from codebreaker.rules.row_notation import read_rows
from tests.support.strategies import positions

NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4}


def said(level, *rows):
    level = get_level(level)
    return [deduction["text"] for deduction in hint(level, read_rows(level, rows), ["deductions"])["deductions"]]


def is_true_of(level, sentence, code):
    """Judge the English itself, so that the words are tested along with the logic."""
    names = [level.palette[colour - 1].name for colour in code]
    if match := re.search(r"rules? out (.*)\.", sentence):
        return not set(re.split(", | and ", match[1])) & set(names)
    if match := re.search(r"that (\w+) is not in slot (.*)\.", sentence):
        return all(names[int(slot) - 1] != match[1] for slot in re.findall(r"\d", match[2]))
    if slots := re.findall(r"slot (\d) must be (\w+)", sentence):
        return all(names[int(slot) - 1] == name for slot, name in slots)
    for amount in re.split(", | and ", re.search(r"the secret has (.*)\.", sentence)[1]):
        bound, number, name = re.fullmatch(r"(?:(exactly|at least|at most) (\w+) )?(\w+?)s?", amount).groups()
        excess = names.count(name) - NUMBERS.get(number, 1)
        if not {"exactly": excess == 0, "at most": excess <= 0}.get(bound, excess >= 0):
            return False
    return True


def fitting(level, rows, codes=None):
    codes = all_secrets(level) if codes is None else codes
    return [code for code in codes if all(feedback(code, row.guess) == row.feedback for row in rows)]


@given(positions())
def test_each_deduction_follows_from_the_rows_it_cites_and_needs_them_all(position):
    level, _, rows = position
    found = hint(level, rows, ["deductions"])["deductions"]
    allowed = [set(fitting(level, [row])) for row in rows]
    secrets = set(all_secrets(level))

    def proves(numbers, sentence):
        return all(
            is_true_of(level, sentence, code) for code in secrets.intersection(*(allowed[n - 1] for n in numbers))
        )

    for deduction in found:
        text, cited = deduction["text"], deduction["rows"]
        assert tuple(map(int, re.findall(r"\d+", re.split(" rule| show", text)[0]))) == cited
        assert proves(range(1, len(rows) + 1), text)
        assert proves(cited, text)
        assert not any(proves(set(cited) - {spare}, text) for spare in cited)
    assert [len(d["rows"]) for d in found] == sorted(len(d["rows"]) for d in found)


def test_a_row_with_no_pegs_rules_its_colours_out():
    assert said("classic", "1122:0,0") == ["Row 1 rules out red and orange."]


def test_deductions_that_need_more_rows_come_later():
    assert said("classic", "2122:1,0", "2222:0,0") == [
        "Row 2 rules out orange.",
        "Rows 1 and 2 show that the secret has at least one red.",
        "Rows 1 and 2 show that slot 2 must be red.",
    ]


def test_a_row_with_empty_slots_proves_things_too():
    assert said("ladder-easy", "_Re_:0,1") == [
        "Row 1 shows that the secret has red.",
        "Row 1 shows that red is not in slot 2.",
    ]


def test_nothing_is_deduced_before_the_first_row():
    assert said("4x4-max1") == []
