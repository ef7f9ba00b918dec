import pytest


@pytest.mark.parametrize(("left_before", "ticks"), [(False, 2), (True, 0)])
def test_a_timer_ends_with_its_screen_even_if_that_was_left_before_it_began(new_node, left_before, ticks):
    source = """async (page, leftBefore) => {
        const screen = new AbortController();
        let ticks = 0;
        if (leftBefore) screen.abort();
        page.every(1, () => ++ticks === 2 && screen.abort(), screen.signal);
        for (let turn = 0; turn < 10; turn++) await new Promise((resolve) => setTimeout(resolve, 2));
        return ticks;
    }"""
    assert new_node.run(["games/timer.js"], source, left_before) == ticks
