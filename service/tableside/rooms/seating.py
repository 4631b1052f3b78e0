"""Who sits with whom. It is pure."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, combinations, pairwise, permutations
from random import Random
from typing import TypeVar

T = TypeVar("T")
EFFORT = 8000
"""The search starts afresh this many times, divided by the square of the number of players."""
_REPEAT = 10**9
"""Any distance in the standings is better than one more repeat."""
_APART = _REPEAT**2
_SAME_PHONE = -(_REPEAT**3)


@dataclass(slots=True)
class History:
    met: Counter[tuple[str, str]] = field(default_factory=Counter)
    went_first: Counter[str] = field(default_factory=Counter)
    left_over: Counter[str] = field(default_factory=Counter)

    def add(self, players: Iterable[str], first: str | None) -> None:
        self.met.update(permutations(players, 2))
        self.went_first.update([first] if first else [])


def table_sizes(players: int, most: int) -> list[int]:
    """As few tables as will do, with sizes that differ by one at most."""
    tables = -(-players // most)
    return [players // tables + (number < players % tables) for number in range(tables)]


def split(players: Sequence[T], most: int) -> list[list[T]]:
    """Into tables of those sizes, in the order given."""
    bounds = pairwise([0, *accumulate(table_sizes(len(players), most))])
    return [list(players[start:end]) for start, end in bounds]


def seat(
    players: Sequence[str],
    most: int,
    history: History,
    rng: Random,
    places: Mapping[str, int] | None = None,
    phones: Mapping[str, str] | None = None,
    apart: Collection[frozenset[str]] = (),
) -> list[list[str]]:
    """Seats people with those they have met least and, given `places`, then with those nearest to them.

    Before all that, it keeps together those to whom `phones` gives the same phone, and then separates the
    pairs in `apart`. At each table, whoever has gone first least often is listed first. Where tables of two
    leave one over, it is whoever has been that least often.
    """
    order = rng.sample(players, len(players))
    last = 1 + len(places or ())
    if table_sizes(len(order), most)[1:][-1:] == [1]:
        odd = min(order, key=lambda each: (history.left_over[each], -(places or {}).get(each, last)))
        order.remove(odd)
        return [*seat(order, most, history, rng, places, phones, apart), [odd]]
    rank = [places.get(player, last) if places else 0 for player in order]
    phone = [(phones or {}).get(player, player) for player in order]
    firsts = [history.went_first[player] for player in order]

    def cost_of(a: int, b: int) -> int:
        if a != b and phone[a] == phone[b]:
            return _SAME_PHONE
        if frozenset((order[a], order[b])) in apart:
            return _APART
        return _REPEAT * history.met[order[a], order[b]] + (rank[a] - rank[b]) ** 2

    everybody = range(len(order))
    cost = [[cost_of(a, b) for b in everybody] for a in everybody]

    def badness(tables: list[list[int]]) -> tuple[int, int]:
        pairs = sum(cost[a][b] for table in tables for a, b in combinations(table, 2))
        return pairs, sum(min(firsts[each] for each in table) for table in tables)

    starts = [sorted(everybody, key=rank.__getitem__)]
    if len(order) > most:
        starts += [rng.sample(everybody, len(order)) for _ in range(EFFORT // len(order) ** 2)]
    best = min((_improved(split(start, most), cost) for start in starts), key=badness)
    best.sort(key=lambda table: (min(rank[each] for each in table), -len(table)))
    return [[order[each] for each in sorted(table, key=lambda each: (firsts[each], each))] for table in best]


def _improved(tables: list[list[int]], cost: list[list[int]]) -> list[list[int]]:
    """Swaps two players for as long as any swap helps."""
    helped = True
    while helped:
        helped = False
        for here, there in combinations(tables, 2):
            for i in range(len(here)):
                for j in range(len(there)):
                    a, b = cost[here[i]], cost[there[j]]
                    gain = sum(a[x] - b[x] for x in here) + sum(b[x] - a[x] for x in there) + 2 * a[there[j]]
                    if gain > 0:
                        here[i], there[j], helped = there[j], here[i], True
    return tables
