from hypothesis import given, settings
from hypothesis import strategies as st

from game.profile.core.mixed_radix import ChoiceReader, ChoiceWriter


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 50), st.integers(1, 9))), st.integers(0, 2**63))
def test_choices_are_read_back_as_they_were_written(pairs, last):
    choices = [(choice, range(choice + more)) for choice, more in pairs]
    writer = ChoiceWriter()
    for choice, options in choices:
        writer.write(choice, options)

    reader = ChoiceReader(writer.finish(last))

    assert [(reader.read(options), options) for _, options in choices] == choices
    assert reader.rest == last
