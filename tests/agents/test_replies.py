import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.agents import TextEnv


def step(reply, level="classic"):
    env = TextEnv(level)
    env.reset(seed="no test guesses this secret")
    *_, info = env.step(reply)
    return [row["guess"] for row in env.view()["rows"]], info.get("error", {}).get("code")


@pytest.mark.parametrize(
    "reply",
    [
        "1356",
        "  1 3 5 6.\r\n",
        "guess 1356",
        "GUESS 1356",
        "Guess: 1, 3, 5, 6.",
        "[1 3 5 6]",
        "<answer>1356</answer>",
        "<ANSWER>\n1356\n</ANSWER>",
        "<answer>1356",
        r"\boxed{1, 3, 5, 6}",
        r"So $\boxed{1\,3\,5\,6}$.",
        r"\boxed {\text{1 3 5 6}}",
        r"\boxed{\left[1,\ 3,\quad 5, 6\right]}",
        "\\[\n\\boxed{\\mathbf{1356}}\n\\]",
        r"<answer>\boxed{1356}</answer>",
        "<answer>\nguess 1356\n</answer>",
        "Row 1 [1 1 2 2] earned nothing, so I play [1 3 5 6]",
        "Row 1 [1 1 2 2] earned nothing.\nguess 1356",
        "guess 1122\nNo, wait.\nguess 1356",
        "guess 1122\r\nOn reflection: [1356]\r\n",
        "It lies in [1, 6).\nguess 1356",
        "\\boxed{1356}\nThis guess tries four colours.\nGuesses left: 9",
        "guess 1356\nThat should tell us a lot.",
        "**1356**",
        "`1356`",
        "_1356_",
        "__1 3 5 6__.",
        "```text\n1356\n```",
        "Here:\n```\nguess 1356\n```",
        "Thinking aloud.\n**guess 1356**",
        "Thinking aloud.\n_guess 1356_",
        "guess **1356**.",
        "guess _1356_",
        "- **Guess:** 1356",
        "__Guess:__ 1356",
        "__Guess__: 1356",
        "### Guess 3: 1356",
        "1. guess 1356",
        "My next guess is 1356.",
        "Row 1, [1122], earned nothing. My next guess is 1356. It tries new colours.",
        "[1122] was poor! I'll guess 1356",
        "Guess 1122. No, wait. Guess 1356.",
        "Here is my move: guess 1356",
        "```\nguess 1356\n```",
        "[1122] was row 1.\n**Final answer:**\n\n`1356`",
        "As you asked, here it is: GUESS: 1356",
        "As the instructions say: guess 1356",
        "In the requested format: GUESS: 1356",
        "The final answer in the required format is: \\boxed{1356}",
        'The answer in JSON format is {"guess": "1356"}',
        "I want to put my answer in the format: \\boxed{1356}",
        "Here is an answer in the format\nguess 1356",
        "Following the template:\n\nguess 1356",
        "Following the example, guess 1356",
        "Just like you said: guess 1356",
        "Please submit: 1356",
        "Let me pick a code that fits, e.g.\n\n\\boxed{1356}",
        "Using the format you asked for:\n\n\\boxed{1356}",
        "You asked me to put the answer in a box: \\boxed{1356}",
        "You asked for my next guess: 1356",
        "I'll answer like this: GUESS: 1356",
        "My row looks like this: 1356",
        "If red were first, row 1 would score, so my guess is: 1356",
        "Like most players I start with 1356.",
        "red, yellow, blue, purple",
        "My guess is red, yellow, blue, and purple!",
        "guess 1356<|im_end|>",
        "[Red Yellow BLUE purple]",
        "\uff3b\uff11\uff13\uff15\uff16\uff3d",
        "<think>[1122] or \\boxed{3344}?</think>1356",
        "<THINKING>\nguess 1122\n</THINKING>\nguess 1356",
        "[THINK]guess 1122[/THINK]1356",
        "the prompt opened this block [1122]</think>\n1356",
        "[1356] <think>or was it [1122]</think>",
        "[1356] <think>or was it [1122]",
        "[1356]<think>a<reasoning>[1122]</reasoning>[3344]</think>",
        "add 1 3; add 5 6; submit",
        "<answer>add 1 3\nadd 5 6\nsubmit</answer>",
        "add 1 3\nadd 5 6\nsubmit",
        "My next guess will be: 1356",
        "My fifth guess will be **1 3 5 6**.",
        "Given all that, I'm going with 1356!",
        "guess 1356 to test three new colours",
        "I'll try 1356 because 1122 gave one black.",
        "Colour 2 is not in it, so I play red, yellow, blue and purple.",
        "The secret must be 1356.",
        "Going by the previous feedback from row 1 the code is 1356.",
        '{"guess": "1356"}',
        '```json\n{\n  "guess": [1, 3, 5, 6],\n  "reasoning": "Next I will try 2244."\n}\n```',
        '{"thought": "guess 1122 was poor", "guess": 1356}',
        "{'answer': ['red', 'yellow', 'blue', 'purple']}",
        '{"command": "guess 1356"}',
        "<guess>1356</guess>",
        "<answer>My next guess is 1356.</answer>",
        "Colour 2 is out, and the rest are untested.\n\n1356",
        "Here is what I would like to see on the board:\n\n**1 3 5 6**",
        "1356\nThis tries three new colours.",
        "I like the look of [1356]",
        "Guess\n1356",
        "GUESS: 1356 (keeping the 1 in place)",
        "GUESS: 1356 (two pegs of 1365 swapped)",
        "GUESS: 1356 (2 correct colours kept)",
        "Guess: 1356 (red, yellow, blue, purple)",
        "Guess: 1356 - three new colours",
        "Guess: 1356 \u2014 three new colours",
        "Guess: 1356, keeping red first.",
        "Guess: 1356; it tries three colours.",
        "Guess: 1356 \U0001f3af",
        "GUESS: 1356好",
        "GUESS\uff1a1356。",
        "My next guess, then, is 1356.",
        "My next guess, based on the last feedback, is 1356.",
        "My guess for row 3 is 1356.",
        "My guess this time is therefore 1356.",
        "Guess (3 of 10): 1356",
        "For my first guess: 1356",
        "I'll go with the guess 1356.",
        "Let's start with 1356.",
        "I suggest 1356.",
        "1356 is my next guess.",
        "Since 2 is not in it I play 1356.",
        "<answer>1356</answer> I put it between <answer> and </answer>.",
        "<answer>1356</answer>\nIt is in `<answer>` tags, as asked.",
        "<answer>1356</answer>\nThe format was <answer>...</answer>.",
        "\\boxed{1356}\nThe answer went in \\boxed{} as asked.",
        "<answer>1 red, 3 yellow, 5 blue, 6 purple</answer>",
        "<answer>1356 (red, yellow, blue, purple)</answer>",
        "<answer>1356 (three new colours)</answer>",
        "<answer>Slot 1: red, slot 2: yellow, slot 3: blue, slot 4: purple</answer>",
        "I will play red (1), yellow (3), blue (5) and purple (6).",
        "Guess: 1=red, 3=yellow, 5=blue, 6=purple",
        "Guess: 1356\nFeedback:",
        "Guess: 1356\nOne black would mean that red is first.",
        "Guess: 1356\nThis tests the",
        "Guess: 1356\nIf that is wrong, I still learn a lot.",
        "Guess: 1356\nIt contradicts row 1, but it is a good test.",
        "Final answer: 1356\nRed cannot be second, as that contradicts row 2. No other code fits.",
        "I'll play 1356. Colour 2 is already out. I'll wait for your feedback.",
    ],
)
def test_the_answer_is_read_however_it_is_dressed(reply):
    assert step(reply) == (["1356"], None)


@pytest.mark.parametrize(
    "reply",
    [
        "Let me guess 1234. That tells me little.\n**Fourth Guess:** 1356",
        "Let me guess 1234. That tells me little.\n1356",
        "Row 1 was [1 1 2 2].\nSo, guess 1356",
        "guess 1356\nThis keeps one peg of [1, 1, 2, 2].",
        "guess 1356\nIf that earns nothing, I'll try [2244].",
        "guess 1356\nThen I will play 2244.",
        "guess 1356\nPrevious guess:\n1122",
        "guess 1356\nI won't play 1122 again.",
        "Guess 1: 1122\nResult: 0 black, 1 white\nGuess 2: 1356",
        "Guess 1: 1122 -> 0 black, 1 white\nI like the look of [1356]",
        "My next guess is 1356.\nSo far:\n- Guess 1: 1122 (1 black)\n- Guess 2: 3344\n- Feedback: none",
        "I'll guess 1356, since 1122 fails row 2.",
        "Let me try 1425. That fails row 1. I will play 1356.",
        "I'll play [1356], not [1122].",
        "I'll play [1356] rather than [1122].",
        "GUESS: 1356\nYou asked me to answer like this: GUESS: 1234",
        "<answer>1356</answer>\nYou asked me to answer like this: <answer>1234</answer>",
        "The format is \\boxed{1234}. So: \\boxed{1356}",
        "Let me try 1356. Codes such as 1122 would fail row 1.",
        "guess 1356\nHowever, for example 1122 would be wrong.",
        "\\boxed{1356} as row [one] shows",
        "\\boxed{1356}\nThe codes left are [1356] and [2356].",
        "<|channel|>analysis<|message|>guess 1122<|end|><|start|>assistant<|channel|>final<|message|>1356<|return|>",
        "analysisWe might guess [1122].assistantfinal1356",
        "<|channel>thought\nguess 1122<channel|>1356<turn|>",
        "\u25c1think\u25b7[1122]\u25c1/think\u25b71356",
    ],
)
def test_a_code_that_is_only_mentioned_is_not_played(reply):
    assert step(reply) == (["1356"], None)


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        ("guess 1122\nActually 1356 looks better.", "ambiguous_answer"),
        ("Guess 2: 3344\nNo pegs.\nI think 1356 is good.", "ambiguous_answer"),
        ("I will play 1356 or 1122.", "ambiguous_answer"),
        ("Two codes fit.\n- 1356\n- 2356", "ambiguous_answer"),
        ("Row 1 was [1 1 2 2].", "no_answer"),
        ("Let me try 1122.\nA better one is, for example, \\boxed{1356}", "no_answer"),
        ("<|channel|>analysis<|message|>guess 1122", "no_answer"),
        ("<|channel>thought\nguess 1122", "no_answer"),
    ],
)
def test_a_reply_that_stands_by_no_one_code_plays_none(reply, code):
    assert step(reply) == ([], code)


@pytest.mark.parametrize(
    "reply",
    [
        "Guess 1: 1234\nResult: 0 bulls, 1 cow\nNo number fits. Please check your marking.",
        "Guess 1: 1234\n0 black, 1 white",
        "Guess 1: 1234 (1 black, 2 white)",
        "Guess 1: 1234 - 1A2B",
        "Guess 1: 1234, which gave one black.",
        "Guess: 1234\nBulls: 1, Cows: 0",
        "1234\nFeedback: (1, 0)",
        "Now test this against guess 2413:\n\n-",
        "That agrees with guess 2413.",
        "Look at the second guess: 2413",
        "Your guess is 2413.",
        "Previous guesses:\n1234\n2413",
        "Guess 1: 1234\nCorrect position: 0, Wrong position: 1",
        "I was going to guess 1425.",
        "Maybe try 1425. No, 2 is out.",
        "For example, guess 1425.\n\nBut 2 is already out, so that is no use. Then",
        "For example, guess 1425.",
        "Use four colours, e.g. guess 1425.",
        "You asked me to answer like this: GUESS: 1425",
        'End your reply like this:\n"guess 1425"',
        'End your reply with your guess on a line of its own, like "guess 1425".',
        "A reply should look like this:\n```\nguess 1425\n```",
        "I am supposed to reply in the form GUESS: 1425",
        "The instructions say to write [1425].",
        "You said: guess 1425. What are the colours?",
        "Do you want me to guess 1425?",
        "For example: <answer>1425</answer>",
        'The rules give the example {"guess": "1425"}.',
        "If I answered <answer>1425</answer>, I would learn little.",
        "I will not answer \\boxed{1425}.",
        "My previous answer was \\boxed{\\text{1425}}.",
        "A friend suggested I play 1425.",
        "Most players open with 1425.",
        "Option 1: guess 1425",
        "Should I guess 1425?",
        "I don't want to guess 1425.",
        "I don't think I should play 1425.",
        "There is no point in guessing 1425.",
        "It would be a mistake to play [1425].",
        "Guessing 1425 would tell me little.",
        "Now 1425 fails row 2.",
        "guess 1425\nBut 2 is already out.",
        "guess 1425\nNo, wait.",
        "guess 1425\nThat won't work.",
        "guess 1425\nIt has four colours. Scratch that.",
        "Guess: 1425 (no, that is wrong)",
        "Guess: 1425 (or maybe 1356)",
        "Guess: 1425, which contradicts row 1.",
        "Guess: 1425\nRow 1 needs a 3. So 1425 is impossible.",
        "\\boxed{1425}\nWait, that doesn't fit row 2.",
        "Let me try 1425.\n- Row 1: fine\n- Row 2: mismatch",
        "Let me try 1425. Hmm, there may be better.",
        "Let's try 1425. Against row 1 that gives",
        "<answer>1425</answer> Or rather <answer>",
        "<answer>1 red, 3 yellow</answer>",
        "<answer>1 red, 3 blue, 5 yellow, 6 purple</answer>",
    ],
)
def test_a_code_that_was_recalled_supposed_or_dropped_is_never_played(reply):
    guesses, error = step(reply)
    assert guesses == []
    assert error


@pytest.mark.parametrize(
    ("level", "reply", "guess"),
    [
        ("arena-hard", "I had 2 black, 1 white.\nguess black white black red blue", "KWKRB"),
        ("arena-hard", r"\boxed{\text{Black}, \text{Black}, \text{Blue}, \text{White}, \text{Red}}", "KKBWR"),
        ("arena-standard", "guess rgby.", "RGBY"),
        ("arena-standard", "guess R (red), G (green), B (blue), Y (yellow)", "RGBY"),
        ("digits-bulls", "GUESS: 4790 (keeping the 4 in place)", "4790"),
        ("arena-standard", "guess RGBY\nMy odds are poor.", "RGBY"),
        ("arena-standard", "Nothing is known yet.\nrgby", "RGBY"),
        ("ladder-intermediate", "So I will try Re _ Bl Ye.", "Re_BlYe"),
        ("ladder-intermediate", "guess _ReBl_", "_ReBl_"),
        ("ladder-intermediate", "_guess Re _ Bl Ye_.", "Re_BlYe"),
        ("ladder-intermediate", "guess _ Re Bl _", "_ReBl_"),
        ("ladder-intermediate", "guess _ReBlYeOr_", "ReBlYeOr"),
        ("ladder-intermediate", r"\boxed{Re \_ Bl \_}", "Re_Bl_"),
    ],
)
def test_each_edition_keeps_its_own_colours_and_empty_slots(level, reply, guess):
    assert step(reply, level) == ([guess], None)


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        ("[1122] or rather [135]", "wrong_length"),
        ("[1122] or rather [13", "wrong_length"),
        ("[1122] or rather \\boxed{13", "wrong_length"),
        ("[1122] or rather []", "no_answer"),
        ("\\boxed{1122}, or rather [one]", "unknown_colour"),
        ("guess 1122\nguess 1137", "colour_not_in_level"),
        ("[1122]\nguess what", "unknown_colour"),
        ("[1122]\nguess", "no_code"),
        ("<think>I will play [1356]", "no_answer"),
        ("<think>[1356]</think>", "no_answer"),
        ("", "no_answer"),
        ("I think 1356 or perhaps 1122 would be good.", "no_answer"),
        ("4\nNo colour repeats in the secret.", "no_answer"),
        ("[1122]\n    Guess the row of 4 pegs in RGB color.", "no_answer"),
        ("red yellow blue pink", "unknown_colour"),
    ],
)
def test_a_bad_last_answer_is_refused_and_no_earlier_one_is_played(reply, code):
    assert step(reply) == ([], code)


@pytest.mark.parametrize(
    "filler",
    [
        *["words ", "[", "]", "{", "\\boxed{", "<answer>", "</think>", "<", "\n", " ", "*", "_"],
        *["\nguess ", "\nmy ", "é", "told "],
    ],
)
def test_a_reply_of_a_megabyte_is_read(filler):
    megabyte = filler * (2**20 // len(filler))
    assert step(megabyte + "[1356]") == (["1356"], None)
    guesses, error = step(megabyte)
    assert guesses == []
    assert error


PIECES = [
    *["[", "]", "{", "}", "\\boxed", "\\", "<answer>", "</answer>", "<think>", "</think>", "\n", "\r", " ", ";", ":"],
    *["guess", "add", "undo", "submit", "resign", "my ", " is", "_", "*", "`", "1", "13", "1356", "red", "\ud800"],
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join))
def test_any_reply_is_played_or_refused_whole(reply):
    guesses, error = step(reply)
    assert not (guesses and error)
