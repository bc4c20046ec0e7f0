from hypothesis import given
from hypothesis import strategies as st

from domain.history.state import Numbers

SOME = st.lists(st.integers(1, 12) | st.integers(4_090, 4_100) | st.integers(1, 2_000_000), max_size=8)


@given(st.lists(st.tuples(SOME, SOME), max_size=6))
def test_numbers_change_as_a_set_does_and_leave_the_earlier_ones_alone(changes):
    versions = [(Numbers(), set())]
    for added, removed in changes:
        numbers, plain = versions[-1]
        versions.append((numbers.changed(added, removed), plain.union(added).difference(removed)))

    named = {number for added, removed in changes for number in added + removed}
    for numbers, plain in versions:
        assert (sorted(numbers), len(numbers)) == (sorted(plain), len(plain))
        assert {number for number in named if number in numbers} == plain
