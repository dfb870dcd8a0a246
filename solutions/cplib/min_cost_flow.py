"""Minimum-cost flow, by successive shortest paths."""

from __future__ import annotations

from heapq import heappop, heappush


class MinCostFlow:
    """A flow network on n vertices, with int capacities and int costs per unit.

    Costs may be negative; a cycle of negative cost makes `flow` raise ValueError.

    Time: O(m log m) for each augmenting path, of which there are at most as many as units
    sent; and O(n m) once for each call of `flow` that starts with a negative cost.

    >>> network = MinCostFlow(2)
    >>> cheap = network.add_edge(0, 1, 2, 1)
    >>> dear = network.add_edge(0, 1, 9, 5)
    >>> network.flow(0, 1, limit=3), network.flow_on(cheap), network.flow_on(dear)
    ((3, 7), 2, 1)
    """

    def __init__(self, n: int) -> None:
        self.arcs: list[list[int]] = [[] for _ in range(n)]
        self.head: list[int] = []  # arc ^ 1 is the reverse of arc
        self.room: list[int] = []
        self.cost: list[int] = []

    def add_edge(self, u: int, v: int, capacity: int, cost: int) -> int:
        """Add a directed edge and return its number, counting from 0."""
        assert capacity >= 0
        arc = len(self.head)
        self.arcs[u].append(arc)
        self.arcs[v].append(arc + 1)
        self.head += v, u
        self.room += capacity, 0
        self.cost += cost, -cost
        return arc >> 1

    def flow_on(self, edge: int) -> int:
        """Return the flow along the edge with this number."""
        return self.room[2 * edge + 1]

    def flow(self, source: int, sink: int, limit: int | None = None) -> tuple[int, int]:
        """Send as much more flow as fits, up to the limit; return the amount and least cost."""
        assert source != sink
        head, room = self.head, self.room
        if limit is None:
            limit = sum(room[arc] for arc in self.arcs[source])
        potential = self._potentials()
        total = total_cost = 0
        while total < limit:
            entered_by = self._search(source, sink, potential)
            if entered_by[sink] < 0:
                break
            path, u = [], sink
            while u != source:
                path.append(entered_by[u])
                u = head[entered_by[u] ^ 1]
            amount = min(limit - total, *[room[arc] for arc in path])
            for arc in path:
                room[arc] -= amount
                room[arc ^ 1] += amount
            total += amount
            total_cost += amount * (potential[sink] - potential[source])
        return total, total_cost

    def _potentials(self) -> list[int]:
        head, cost = self.head, self.cost
        usable = [arc for arc, room in enumerate(self.room) if room]
        potential = [0] * len(self.arcs)
        for _ in potential:
            settled = True
            for arc in usable:
                through = potential[head[arc ^ 1]] + cost[arc]
                if through < potential[head[arc]]:
                    potential[head[arc]] = through
                    settled = False
            if settled:
                return potential
        raise ValueError("the network has a cycle of negative cost")

    def _search(self, source: int, sink: int, potential: list[int]) -> list[int]:
        # Dijkstra on costs that the potentials make non-negative, and keep so.
        arcs, head, room, cost = self.arcs, self.head, self.room, self.cost
        shift = len(arcs).bit_length()
        distance = [-1] * len(arcs)
        entered_by = [-1] * len(arcs)
        distance[source] = 0
        heap = [source]
        done: list[int] = []
        while heap:
            entry = heappop(heap)
            reached = entry >> shift
            u = entry - (reached << shift)
            if u == sink:
                for v in done:
                    potential[v] += distance[v] - reached
                break
            if reached > distance[u]:
                continue
            done.append(u)
            base = reached + potential[u]
            for arc in arcs[u]:
                if room[arc]:
                    v = head[arc]
                    through = base + cost[arc] - potential[v]
                    if not 0 <= distance[v] <= through:
                        distance[v] = through
                        entered_by[v] = arc
                        heappush(heap, through << shift | v)
        return entered_by
