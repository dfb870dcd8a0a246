"""Graph algorithms against exhaustive searches, on small graphs with loops and parallel edges."""

from itertools import combinations, pairwise, product
from math import inf
from random import randint, randrange, sample

import pytest

from cplib.lowlink import bridges, cut_vertices, two_edge_components
from cplib.matching import bipartite_matching, hopcroft_karp
from cplib.max_flow import MaxFlow
from cplib.min_cost_flow import MinCostFlow
from cplib.scc import scc, scc_labels
from cplib.shortest_paths import bellman_ford, bfs, bfs01, dijkstra, floyd_warshall, path_to
from cplib.spanning_tree import kruskal
from cplib.toposort import topological_sort
from cplib.trails import euler_trail, find_cycle
from cplib.two_sat import two_sat


def graphs(low=1, high=1, sizes=range(1, 8), most_edges=12):
    for n in sizes:
        for _ in range(40):
            m = randint(0, min(2 * n, most_edges))
            yield n, [(randrange(n), randrange(n), randint(low, high)) for _ in range(m)]


def adjacency(n, edges):
    return [[v for u, v, _ in edges if u == vertex] for vertex in range(n)]


def both_ways(edges):
    return edges + [(v, u, w) for u, v, w in edges]


def walks(edges, sources, steps):
    """The least weight of a walk of at most so many steps to each vertex that has one."""
    best = dict.fromkeys(sources, 0)
    for _ in range(steps):
        for v, length in [(v, best[u] + w) for u, v, w in edges if u in best]:
            best[v] = min(best.get(v, inf), length)
    return best


def count_components(vertices, edges):
    return len({frozenset(walks(both_ways(edges), [u], len(vertices))) for u in vertices})


@pytest.mark.parametrize(
    ("search", "low", "high"), [(bfs, 1, 1), (bfs01, 0, 1), (dijkstra, 0, 5), (dijkstra, 0, 10**20)]
)
def test_searches_from_sources(search, low, high):
    for n, edges in graphs(low, high):
        sources = sample(range(n), randint(1, min(n, 2)))
        weighted = [[(v, w) for u, v, w in edges if u == vertex] for vertex in range(n)]
        distance, parent = search(adjacency(n, edges) if search is bfs else weighted, *sources)
        best = walks(edges, sources, n)
        assert distance == [best.get(v, -1) for v in range(n)]
        for v in best:
            path = path_to(parent, v)
            assert (path[0] in sources, path[-1]) == (True, v)
            assert all((a, b, best[b] - best[a]) in edges for a, b in pairwise(path))


def test_negative_weights():
    for n, edges in graphs(-3, 6, range(1, 6)):
        expected = []
        for source in range(n):
            short, long = walks(edges, [source], n), walks(edges, [source], 12 * n * n)
            row = [short.get(v, inf) if short.get(v) == long.get(v) else -inf for v in range(n)]
            assert bellman_ford(n, edges, source) == row
            expected.append(row)
        has_negative_cycle = any(-inf in row for row in expected)
        assert floyd_warshall(n, edges) == (None if has_negative_cycle else expected)
    assert floyd_warshall(0, []) == []


def test_components_and_topological_order():
    for n, edges in graphs(sizes=range(9), most_edges=14):
        graph = adjacency(n, edges)
        reach = [walks(edges, [u], n) for u in range(n)]
        labels = scc_labels(graph)
        for u, v in product(range(n), repeat=2):
            assert (labels[u] == labels[v]) == (v in reach[u] and u in reach[v])
        assert all(labels[u] <= labels[v] for u, v, _ in edges)
        groups = [[u for u in range(n) if labels[u] == k] for k in range(len(set(labels)))]
        assert scc(graph) == groups

        order = topological_sort(graph)
        assert (order is None) == any(u in reach[v] for u, v, _ in edges)
        if order is not None:
            assert sorted(order) == list(range(n))
            assert all(order.index(u) < order.index(v) for u, v, _ in edges)


def test_two_sat():
    def satisfies(values, clauses):
        truth = [*values, *(not value for value in reversed(values))]
        return all(truth[a] or truth[b] for a, b in clauses)

    for n in [0, *range(1, 6)] * 60:
        clauses = [(randrange(-n, n), randrange(-n, n)) for _ in range(randint(0, 3 * n))]
        values = two_sat(n, iter(clauses))
        if values is None:
            assert not any(satisfies(v, clauses) for v in product([False, True], repeat=n))
        else:
            assert len(values) == n
            assert satisfies(values, clauses)


def test_kruskal():
    for n, edges in graphs(-3, 3, range(6), most_edges=7):
        parts = count_components(range(n), edges)
        candidates = combinations(edges, n - parts)
        forests = [f for f in candidates if count_components(range(n), list(f)) == parts]
        chosen = tuple(edges[i] for i in sorted(kruskal(n, edges)))
        assert chosen in forests
        assert sum(w for *_, w in chosen) == min(sum(w for *_, w in f) for f in forests)


def test_bridges_and_cut_vertices():
    for n, edges in graphs(sizes=range(8), most_edges=9):
        graph, parts = adjacency(n, both_ways(edges)), count_components(range(n), edges)
        assert sorted(bridges(graph)) == sorted(
            (min(u, v), max(u, v))
            for i, (u, v, _) in enumerate(edges)
            if count_components(range(n), edges[:i] + edges[i + 1 :]) > parts
        )
        assert cut_vertices(graph) == [
            u
            for u in range(n)
            if count_components({*range(n)} - {u}, [e for e in edges if u not in e[:2]]) > parts
        ]


def net_outflow(n, edges, flows):
    net = [0] * n
    for (u, v, *_), flow in zip(edges, flows, strict=True):
        net[u] += flow
        net[v] -= flow
    return net


def test_max_flow_equals_the_least_cut():
    for n, edges in graphs(0, 6, [2, 3, 4, 5, 6, 7] * 2, most_edges=14):

        def cut(side, edges=edges):
            return sum(c for u, v, c in edges if side[u] and not side[v])

        least = min(cut([True, False, *rest]) for rest in product([False, True], repeat=n - 2))
        network = MaxFlow(n)
        numbers = [network.add_edge(*edge) for edge in edges]
        limit = randint(0, 4)
        assert network.flow(0, 1, limit) == min(limit, least)
        assert network.flow(0, 1) == max(0, least - limit)
        flows = [network.flow_on(number) for number in numbers]
        assert all(0 <= flow <= c for flow, (*_, c) in zip(flows, edges, strict=True))
        assert net_outflow(n, edges, flows) == [least, -least] + [0] * (n - 2)
        side = network.min_cut(0)
        assert (side[:2], cut(side)) == ([True, False], least)


def test_min_cost_flow_against_every_flow():
    for n, edges in graphs(0, 2, [2, 3, 4] * 4, most_edges=7):
        edges = [(*edge, randint(-2, 6)) for edge in edges]
        cheapest = {}
        for flows in product(*(range(capacity + 1) for _, _, capacity, _ in edges)):
            net = net_outflow(n, edges, flows)
            if not any(net[2:]):
                cost = sum(flow * edge[3] for flow, edge in zip(flows, edges, strict=True))
                cheapest[net[0]] = min(cost, cheapest.get(net[0], inf))
        network = MinCostFlow(n)
        numbers = [network.add_edge(*edge) for edge in edges]
        if cheapest[0] < 0:
            with pytest.raises(ValueError, match="negative cost"):
                network.flow(0, 1)
            continue
        most, first = max(cheapest), min(max(cheapest), 1)
        assert network.flow(0, 1, limit=1) == (first, cheapest[first])
        assert network.flow(0, 1) == (most - first, cheapest[most] - cheapest[first])
        assert sum(network.flow_on(i) * edges[i][3] for i in numbers) == cheapest[most]


def test_min_cost_flow_solves_assignment():
    for n in [1, 2, 3, 5, 8] * 5:
        costs = [[randint(-20, 20) for _ in range(n)] for _ in range(n)]
        best = {frozenset(): 0}
        network = MinCostFlow(2 * n + 2)
        for u, row in enumerate(costs):
            best = {
                frozenset(jobs): min(best[frozenset(jobs) - {v}] + row[v] for v in jobs)
                for jobs in combinations(range(n), u + 1)
            }
            network.add_edge(2 * n, u, 1, 0)
            network.add_edge(n + u, 2 * n + 1, 1, 0)
            for v, cost in enumerate(row):
                network.add_edge(u, n + v, 1, cost)
        assert network.flow(2 * n, 2 * n + 1) == (n, *best.values())


@pytest.mark.parametrize("match", [bipartite_matching, hopcroft_karp])
def test_matching(match):
    for left, right, _ in product(range(9), range(9), range(8)):
        graph = [[randrange(right) for _ in range(randint(0, min(right, 3)))] for _ in range(left)]
        takeable = {frozenset()}
        for wanted in graph:
            takeable |= {taken | {v} for taken in takeable for v in wanted}
        partner = match(graph, right)
        matched = [v for v in partner if v != -1]
        assert len(matched) == len(set(matched)) == max(map(len, takeable))
        assert all(v == -1 or v in wanted for v, wanted in zip(partner, graph, strict=True))


def test_the_matchings_agree_where_paths_are_long():
    for n in range(20, 120):
        near = [[min(max(u + randint(-2, 2), 0), n - 1) for _ in range(3)] for u in range(n)]
        graph = sample(near, n)
        assert len({-1, *bipartite_matching(graph, n)}) == len({-1, *hopcroft_karp(graph, n)})


def test_a_long_path_needs_no_recursion():
    n = 5000
    edges = [(u, u + 1, 1) for u in range(n - 1)]
    forward = [[u + 1] for u in range(n - 1)] + [[]]
    undirected = [[v for v in (u - 1, u + 1) if 0 <= v < n] for u in range(n)]
    assert len(scc(forward)) == len(topological_sort(forward)) == n
    assert len(scc(undirected)) == 1
    assert (len(bridges(undirected)), len(cut_vertices(undirected))) == (n - 1, n - 2)
    assert hopcroft_karp([[u + 1, u] for u in range(n - 1)] + [[n - 1]], n) == list(range(n))
    network = MaxFlow(n)
    for edge in edges:
        network.add_edge(*edge)
    assert network.flow(0, n - 1) == 1


def test_two_edge_components():
    for n, edges in graphs():
        reaches = [
            [walks(both_ways(edges[:i] + edges[i + 1 :]), [u], n) for i in range(len(edges) + 1)]
            for u in range(n)
        ]
        expected = {tuple(sorted(set(range(n)).intersection(*reach))) for reach in reaches}
        found = two_edge_components(adjacency(n, both_ways(edges)))
        assert sorted(tuple(sorted(part)) for part in found) == sorted(expected)


def trails(pairs, directed, u, used=()):
    """Every trail from u, as the edges that it uses and where it ends."""
    yield used, u
    for i, (a, b) in enumerate(pairs):
        if i not in used and (a == u or (b == u and not directed)):
            yield from trails(pairs, directed, a + b - u, (*used, i))


def follows(pairs, directed, vertices, indices):
    steps = zip(pairwise(vertices), indices, strict=True)
    return all(pairs[i] == step or (not directed and pairs[i] == step[::-1]) for step, i in steps)


@pytest.mark.parametrize("directed", [False, True])
def test_cycles_and_euler_trails(directed):
    for n, edges in graphs(most_edges=6):
        pairs = [(u, v) for u, v, _ in edges]
        every = [(u, used, end) for u in range(n) for used, end in trails(pairs, directed, u)]
        cycle = find_cycle(n, pairs, directed)
        assert bool(cycle) == any(used and u == end for u, used, end in every)
        if cycle:
            vertices, indices = cycle
            assert follows(pairs, directed, vertices + vertices[:1], indices)
            assert len(set(vertices)) == len(set(indices)) == len(indices) > 0
        starts = {u for u, used, _ in every if len(used) == len(pairs)}
        for start in [None, *range(n)]:
            allowed = starts if start is None else starts & {start}
            trail = euler_trail(n, pairs, directed, start)
            assert bool(trail) == bool(allowed)
            if trail:
                vertices, indices = trail
                assert vertices[0] in allowed and follows(pairs, directed, vertices, indices)
                assert sorted(indices) == list(range(len(pairs)))
