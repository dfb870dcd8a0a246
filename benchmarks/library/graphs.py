"""Workloads for graphs and trees."""

import atcoder.maxflow
import atcoder.mincostflow
import atcoder.scc
import atcoder.twosat
from workload import N, numbers, pairs, rival

from cplib.generate import random_permutation, random_tree
from cplib.lca import LCA
from cplib.matching import bipartite_matching, hopcroft_karp
from cplib.max_flow import MaxFlow
from cplib.min_cost_flow import MinCostFlow
from cplib.scc import scc
from cplib.shortest_paths import bellman_ford, bfs, dijkstra, floyd_warshall
from cplib.spanning_tree import kruskal
from cplib.toposort import topological_sort
from cplib.trails import euler_trail
from cplib.two_sat import two_sat


def adjacency(edges, n=N):
    graph = [[] for _ in range(n)]
    for u, v in edges:
        graph[u].append(v)
    return graph


def weighted(edges):
    return [(u, v, weight + 1) for (u, v), weight in zip(edges, numbers(len(edges)))]


def connected(n, m):
    """Random edges, among them a tree that leads from the first edge's start to every vertex."""
    return random_tree(n) + pairs(m - n + 1, n)


def race_bfs():
    """BFS"""
    edges = connected(N, 2 * N)
    graph, source = adjacency(edges), edges[0][0]
    theirs = rival("graphs.bfs").layers

    def pyrival():
        distance = [-1] * N
        for steps, layer in enumerate(theirs(graph, source)):
            for u in layer:
                distance[u] = steps
        return distance

    return {"cplib": lambda: bfs(graph, source)[0], "pyrival": pyrival}


def race_dijkstra():
    """Dijkstra"""
    edges = weighted(connected(N, 2 * N))
    graph, source = adjacency((u, (v, weight)) for u, v, weight in edges), edges[0][0]
    theirs = rival("graphs.dijkstra").dijkstra
    return {
        "cplib": lambda: dijkstra(graph, source)[0],
        "pyrival": lambda: theirs(N, graph, source)[0],
    }


def race_bellman_ford():
    """Bellman-Ford, 1,000 vertices"""
    # A path listed backwards, with useless edges besides, needs every sweep.
    edges = [(v - 1, v, -1) for v in range(999, 0, -1)] + weighted(pairs(2000, 1000))
    edges = [(u, v, w if w < 0 else w + 1000) for u, v, w in edges]
    theirs = rival("graphs.bellman_ford").bellman_ford
    return {
        "cplib": lambda: bellman_ford(1000, edges, 0),
        "pyrival": lambda: theirs(1000, edges, 0)[0],
    }


def race_floyd_warshall():
    """Floyd-Warshall, 200 vertices"""
    edges = weighted(sorted({(u, v) for u, v in pairs(8000, 200) if u != v}))
    theirs = rival("graphs.floyd_warshall").floyd_warshall
    return {"cplib": lambda: floyd_warshall(200, edges), "pyrival": lambda: theirs(200, edges)[0]}


def race_topological_sort():
    """topological sort"""
    name = random_permutation(N)
    graph = adjacency(
        (name[min(pair)], name[max(pair)]) for pair in pairs(2 * N) if len({*pair}) > 1
    )
    theirs = rival("graphs.toposort").kahn
    return {
        "cplib": lambda: len(topological_sort(graph)),
        "pyrival": lambda: len(theirs(graph)[0]),
    }


def race_scc():
    """SCC"""
    # Short of the density at which a giant component overflows a recursive peer's stack.
    edges = pairs(N)
    theirs = rival("graphs.scc").scc

    def acl():
        graph = atcoder.scc.SCCGraph(N)
        for u, v in edges:
            graph.add_edge(u, v)
        return len(graph.scc())

    def pyrival():
        # Timed but not compared: 0.2.0 gives 0 and 3 one label in [[3, 2], [0], [], [2, 2]].
        adjacency(zip(theirs(adjacency(edges))[0], range(N)))

    return {"cplib": lambda: len(scc(adjacency(edges))), "atcoder": acl, "pyrival": pyrival}


def race_two_sat():
    """2-SAT"""
    n = N // 2
    clauses = [(a - n, b - n) for a, b in pairs(9 * n // 10, 2 * n)]
    theirs = rival("data_structures.TwoSat").TwoSat

    def acl():
        formula = atcoder.twosat.TwoSAT(n)
        for a, b in clauses:
            formula.add_clause(a if a >= 0 else ~a, a >= 0, b if b >= 0 else ~b, b >= 0)
        return formula.satisfiable()

    def pyrival():
        formula = theirs(n)
        for a, b in clauses:
            formula.either(a, b)
        return formula.solve()[0]

    return {"cplib": lambda: two_sat(n, clauses) is not None, "atcoder": acl, "pyrival": pyrival}


def race_kruskal():
    """Kruskal"""
    edges = weighted(connected(N // 2, N))
    columns = [list(column) for column in zip(*edges)]
    theirs = rival("graphs.kruskal").kruskal
    return {
        "cplib": lambda: sum(edges[i][2] for i in kruskal(N // 2, edges)),
        "pyrival": lambda: theirs(N // 2, *columns)[0],
    }


def layered(width, depth, edges_per_layer):
    """A network whose last two vertices are the source and the sink."""
    n = width * depth
    ends = [(n, u) for u in range(width)] + [(n - 1 - u, n + 1) for u in range(width)]
    layers = range(0, n - width, width)
    inner = [(at + u, at + width + v) for at in layers for u, v in pairs(edges_per_layer, width)]
    return n + 2, ends + inner


def send(make, method, n, edges):
    network = make(n)
    for edge in edges:
        network.add_edge(*edge)
    return getattr(network, method)(n - 2, n - 1)


def race_max_flow():
    """Dinic, 30,000 edges"""
    n, arcs = layered(1000, 8, 4000)
    edges = [(*arc, capacity + 1) for arc, capacity in zip(arcs, numbers(len(arcs), 100))]
    theirs = rival("graphs.dinic").Dinic
    return {
        "cplib": lambda: send(MaxFlow, "flow", n, edges),
        "atcoder": lambda: send(atcoder.maxflow.MFGraph, "flow", n, edges),
        "pyrival": lambda: send(theirs, "calc", n, edges),
    }


def race_min_cost_flow():
    """min-cost flow, 5,000 edges"""
    n, arcs = layered(200, 4, 1500)
    edges = [(*arc, 1, cost) for arc, cost in zip(arcs, numbers(len(arcs), 10**6))]
    return {
        "cplib": lambda: send(MinCostFlow, "flow", n, edges),
        "atcoder": lambda: send(atcoder.mincostflow.MCFGraph, "flow", n, edges),
    }


def race_matching(match=bipartite_matching):
    """bipartite matching"""
    n = N // 2
    graph = adjacency(pairs(N, n), n)
    theirs = rival("graphs.hopcroft_karp").hopcroft_karp
    return {
        "cplib": lambda: match(graph, n).count(-1),
        "pyrival": lambda: theirs(graph, n, n)[0].count(-1),
    }


def race_hopcroft_karp():
    """Hopcroft-Karp"""
    return race_matching(hopcroft_karp)


def race_euler_trail():
    """Euler trail, 300 vertices"""
    walk = numbers(20_000, 300)
    edges = [(walk[i - 1], walk[i]) for i in range(len(walk))]
    theirs = rival("graphs.euler_walk").euler_walk

    def pyrival():
        matrix = [[0] * 300 for _ in range(300)]
        for u, v in edges:
            matrix[u][v] += 1
            matrix[v][u] += 1
        return len(theirs(300, matrix))

    return {"cplib": lambda: len(euler_trail(300, edges)[0]), "pyrival": pyrival}


def race_lca():
    """LCA"""
    edges, queries = random_tree(N, reach=100), pairs()
    tree = adjacency(edges + [(v, u) for u, v in edges])
    theirs = rival("graphs.lca").LCA

    def solve(lca):
        return [lca(u, v) for u, v in queries]

    return {"cplib": lambda: solve(LCA(tree).lca), "pyrival": lambda: solve(theirs(0, tree))}
