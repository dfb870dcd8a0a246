"""Maximum matching in a bipartite graph."""

from __future__ import annotations

from typing import Sequence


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
