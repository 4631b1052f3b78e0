from hypothesis import strategies as st

_AWKWARD = st.sampled_from(
    ["\0", "\ud800", "blue", "top", "victory", "rosette-1", "", 10**40, -1, 0, 1, 2, 4, 3.0]
)
JSON_VALUES = st.recursive(
    _AWKWARD | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
