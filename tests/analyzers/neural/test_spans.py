from itertools import combinations

import pytest

torch = pytest.importorskip("torch")

from annotator.analyzers.neural.spans import likely_ranges, marking, totals  # noqa: E402


@pytest.mark.parametrize("units", [1, 2, 4])
def test_the_chances_are_those_of_trying_every_way_to_mark(units):
    scores = torch.randn(units, 3, generator=torch.Generator().manual_seed(units))
    ranges = list(combinations(range(units + 1), 2))
    weights = {
        chosen: float((scores * marking(chosen, units)).sum().exp())
        for count in range(units + 1)
        for chosen in combinations(ranges, count)
        if all(one[1] <= other[0] for one, other in combinations(chosen, 2))
    }
    total, found = sum(weights.values()), likely_ranges(scores)
    assert float(totals(scores)[-1].exp()) == pytest.approx(total, rel=1e-4)
    for each in ranges:
        chance = sum(weight for chosen, weight in weights.items() if each in chosen) / total
        assert found.get(each, 0) == pytest.approx(chance, abs=0.005)
