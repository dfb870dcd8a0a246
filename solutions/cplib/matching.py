"""Maximum matching in a bipartite graph."""

from __future__ import annotations

from typing import Sequence


def bipartite_matching(graph: Sequence[Sequence[int]], right_size: int) -> list[int]:
    """Return each left vertex's partner in a maximum matching, or -1 if it has none.

    It works by pushing and relabelling, which on hard graphs beats `hopcroft_karp` severalfold.

    Requires: `graph[u]` lists the right vertices, in range(right_size), that u may take.
    Time: O(n * m) at worst, and in practice a few passes over the graph.

    >>> bipartite_matching([[0, 1], [0], [0]], 2)
    [1, 0, -1]
    """
    partner, owner = [-1] * len(graph), [-1] * right_size
    takers: list[list[int]] = []
    # A right vertex's price is at most the number of owners that must move to make room in it.
    price = [0] * right_size
    unmatched = list(range(len(graph)))
    bids = 0
    while unmatched:
        if bids > len(graph) + right_size:
            takers = takers or _takers(graph, right_size)
            price, bids = _exact_prices(takers, partner, owner), 0
        bids += len(unmatched)
        bidders, unmatched = unmatched, []
        for u in bidders:
            choice, cheapest, runner_up = -1, right_size, right_size
            for v in graph[u]:
                if price[v] < cheapest:
                    choice, cheapest, runner_up = v, price[v], cheapest
                elif price[v] < runner_up:
                    runner_up = price[v]
            if choice >= 0:
                rival = owner[choice]
                if rival >= 0:
                    partner[rival] = -1
                    unmatched.append(rival)
                partner[u], owner[choice], price[choice] = choice, u, runner_up + 1
    return partner


def _takers(graph: Sequence[Sequence[int]], right_size: int) -> list[list[int]]:
    takers: list[list[int]] = [[] for _ in range(right_size)]
    for u, choices in enumerate(graph):
        for v in choices:
            takers[v].append(u)
    return takers


def _exact_prices(takers: list[list[int]], partner: list[int], owner: list[int]) -> list[int]:
    hopeless = len(owner)
    price = [0 if u < 0 else hopeless for u in owner]
    queue = [v for v in range(len(owner)) if owner[v] < 0]
    for v in queue:
        for u in takers[v]:
            held = partner[u]
            if held >= 0 and price[held] == hopeless:
                price[held] = price[v] + 1
                queue.append(held)
    return price


def hopcroft_karp(graph: Sequence[Sequence[int]], right_size: int) -> list[int]:
    """Return each left vertex's partner in a maximum matching, or -1 if it has none.

    Requires: `graph[u]` lists the right vertices, in range(right_size), that u may take.
    Time: O((n + m) sqrt(n)).

    >>> hopcroft_karp([[0, 1], [0], [0]], 2)
    [1, 0, -1]
    """
    partner = [-1] * len(graph)
    owner = [-1] * right_size
    while True:
        free = [u for u, v in enumerate(partner) if v < 0]
        level = [-1] * len(graph)
        for u in free:
            level[u] = 0
        queue = free[:]
        improvable = False
        for u in queue:
            for v in graph[u]:
                rival = owner[v]
                if rival < 0:
                    improvable = True
                elif level[rival] < 0:
                    level[rival] = level[u] + 1
                    queue.append(rival)
        if not improvable:
            return partner

        # Follow the levels from each free vertex, entering no vertex twice in this phase.
        displaced_by = [-1] * len(graph)
        for root in free:
            pending = [root]
            while pending:
                u = pending.pop()
                depth = level[u]
                if depth < 0:
                    continue
                level[u] = -1
                for v in graph[u]:
                    rival = owner[v]
                    if rival < 0:
                        while u >= 0:
                            owner[v] = u
                            partner[u], v = v, partner[u]
                            u = displaced_by[u]
                        pending.clear()
                        break
                    if level[rival] > depth:
                        displaced_by[rival] = u
                        pending.append(rival)
