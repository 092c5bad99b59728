from hypothesis import given, settings
from hypothesis import strategies as st

from components.config import Arrival, Input, SendOrder
from game.versus.messages import Stretch
from game.versus.play_log import MOST_TICKS, PlayLog

INPUTS = [
    Input(),
    Input(16),
    Input(send=SendOrder("rats", 1)),
    Input(arrival=Arrival("rats", 1, 0)),
]


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from(INPUTS), max_size=60),
    st.lists(st.integers(0, 60), max_size=80),
    st.integers(1, 9),
    st.integers(0, 3),
)
def test_a_log_crosses_whole_in_stretches_that_overlap(inputs, ticks, most, overlap):
    answers = [(min(tick, len(inputs)), "pick", slot) for slot, tick in enumerate(sorted(ticks))]
    log, copy = PlayLog(inputs, answers), PlayLog()

    while copy != log:
        tick, answered = copy.end
        for start in (max(tick - overlap, 0), tick):
            sent = log.since(start, answered, most).model_dump_json()
            assert copy.extend(Stretch.model_validate_json(sent))
        assert copy.end != (tick, answered)
        assert all(one in copy.answers for one in answers if one[0] < len(copy.inputs))


def test_a_stretch_that_leaves_a_gap_adds_nothing():
    copy = PlayLog()

    assert not copy.extend(PlayLog([Input()] * 9).since(5, 0))
    assert copy == PlayLog()


def test_a_stretch_cannot_claim_endless_ticks():
    copy = PlayLog()

    copy.extend(Stretch(start=0, answered=0, inputs=[(10**15, Input())], answers=[]))

    assert len(copy.inputs) == MOST_TICKS
