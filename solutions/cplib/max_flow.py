"""Maximum flow and minimum cut, by Dinic's algorithm."""

from __future__ import annotations


class MaxFlow:
    """A flow network on n vertices, with int capacities.

    Time: O(n^2 m) for `flow`, and O(m sqrt(m)) with unit capacities; usually far less.

    >>> network = MaxFlow(3)
    >>> first = network.add_edge(0, 1, 5)
    >>> network.add_edge(1, 2, 3)
    1
    >>> network.flow(0, 2), network.flow_on(first), network.min_cut(0)
    (3, 3, [True, True, False])
    """

    def __init__(self, n: int) -> None:
        self.arcs: list[list[int]] = [[] for _ in range(n)]
        self.head: list[int] = []  # arc ^ 1 is the reverse of arc
        self.room: list[int] = []

    def add_edge(self, u: int, v: int, capacity: int) -> int:
        """Add a directed edge and return its number, counting from 0."""
        assert capacity >= 0
        arc = len(self.head)
        self.arcs[u].append(arc)
        self.arcs[v].append(arc + 1)
        self.head += v, u
        self.room += capacity, 0
        return arc >> 1

    def flow_on(self, edge: int) -> int:
        """Return the flow along the edge with this number."""
        return self.room[2 * edge + 1]

    def flow(self, source: int, sink: int, limit: int | None = None) -> int:
        """Send as much more flow as fits, up to the limit, and return the amount."""
        assert source != sink
        if limit is None:
            limit = sum(self.room[arc] for arc in self.arcs[source])
        total = 0
        while total < limit:
            level = self._levels(source, sink)
            if level[sink] < 0:
                break
            total += self._saturate(source, sink, level, limit - total)
        return total

    def min_cut(self, source: int) -> list[bool]:
        """After an unlimited `flow`, mark the source's side of a minimum cut, in O(n + m)."""
        return [level >= 0 for level in self._levels(source, -1)]

    def _levels(self, source: int, sink: int) -> list[int]:
        arcs, head, room = self.arcs, self.head, self.room
        level = [-1] * len(arcs)
        level[source] = 0
        queue = [source]
        for u in queue:
            deeper = level[u] + 1
            for arc in arcs[u]:
                if room[arc] and level[head[arc]] < 0:
                    v = head[arc]
                    level[v] = deeper
                    if v == sink:
                        return level
                    queue.append(v)
        return level

    def _saturate(self, source: int, sink: int, level: list[int], limit: int) -> int:
        # Search back from the sink: every vertex with a level leads on to the source.
        arcs, head, room = self.arcs, self.head, self.room
        tried = [0] * len(arcs)
        path: list[int] = []
        total, u = 0, sink
        while True:
            if u == source:
                amount = min(limit - total, *[room[arc] for arc in path])
                total += amount
                for arc in path:
                    room[arc] -= amount
                    room[arc ^ 1] += amount
                if total == limit:
                    return total
                path, u = [], sink
            around, nearer = arcs[u], level[u] - 1
            for i in range(tried[u], len(around)):
                arc = around[i]
                if level[head[arc]] == nearer and room[arc ^ 1]:
                    tried[u] = i
                    path.append(arc ^ 1)
                    u = head[arc]
                    break
            else:
                if u == sink:
                    return total
                level[u] = -1
                u = head[path.pop()]
