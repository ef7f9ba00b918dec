"""Running the Inspect task on Inspect's mock model."""

import inspect
import re

import inspect_ai
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from codebreaker import all_secrets, feedback, read_code, write_code


def first_fit(observation, level="ladder-easy"):
    """A player that knows only the board's text."""
    rows = [
        (read_code(level, guess), (int(black), int(white)))
        for guess, black, white in re.findall(r"^Row \d+: (.+) -> (\d) black, (\d) white", observation, re.MULTILINE)
    ]
    code = next(code for code in all_secrets(level) if all(feedback(code, guess) == counts for guess, counts in rows))
    return f"<think>Not [1 1 1].</think>I play \\boxed{{{write_code(level, code)}}}"


def run_task(folder, player, task_args, **options):
    async def respond(messages, *_):
        reply = player(messages[-1].text)
        if inspect.iscoroutine(reply):
            reply = await reply
        output = ModelOutput.from_content("mockllm/model", reply) if isinstance(reply, str) else reply
        output.usage = ModelUsage()  # Without this the mock counts tokens with a vocabulary that it has to download.
        return output

    (log,) = inspect_ai.eval(
        "codebreaker/play",
        model=get_model("mockllm/model", custom_outputs=respond, memoize=False),
        task_args={"level": "ladder-easy", **task_args},
        log_dir=str(folder),
        display="none",
        **options,
    )
    return log
