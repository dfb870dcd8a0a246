"""Workloads for number theory, algebra, searching and geometry."""

from functools import reduce
from operator import xor

import atcoder.convolution
import atcoder.math
from workload import N, numbers, pairs, rival

from cplib.binomials import Binomials
from cplib.bitwise import xor_transform
from cplib.convex_hull import convex_hull
from cplib.convolution import NTT_MOD, convolve
from cplib.crt import crt
from cplib.floor_sum import floor_sum
from cplib.geometry import doubled_area
from cplib.matrix import matrix_power
from cplib.modular import discrete_log, sqrt_mod
from cplib.primes import divisors, factorize, is_prime
from cplib.recurrence import find_recurrence, recurrence_term
from cplib.search import first_true
from cplib.sequences import lis
from cplib.sieve import primes_below, totients
from cplib.xor_basis import XorBasis


def race_sieve():
    """sieve to 10^7"""
    theirs = rival("algebra.sieve").prime_list
    return {"cplib": lambda: primes_below(10**7), "pyrival": lambda: theirs(10**7)}


def race_totients():
    """phi to 2*10^6"""
    theirs = rival("algebra.phi").phi
    return {"cplib": lambda: totients(10 * N + 1), "pyrival": lambda: theirs(10 * N)}


def race_sqrt_mod():
    """modular square root, 20,000 numbers"""
    squares = [x * x % NTT_MOD for x in numbers(20_000)]
    theirs = rival("algebra.mod_sqrt").mod_sqrt

    def solve(root):
        return [root(square, NTT_MOD) ** 2 % NTT_MOD for square in squares]

    return {"cplib": lambda: solve(sqrt_mod), "pyrival": lambda: solve(theirs)}


def race_discrete_log():
    """discrete logarithm, 50 numbers"""
    targets = numbers(50, NTT_MOD)
    theirs = rival("algebra.discrete_log").discrete_log
    return {
        "cplib": lambda: [discrete_log(3, target, NTT_MOD) for target in targets],
        "pyrival": lambda: [theirs(3, target, NTT_MOD) for target in targets],
    }


def race_is_prime():
    """Miller-Rabin"""
    values = numbers(N, 10**18)
    theirs = rival("algebra.is_prime").is_prime
    return {"cplib": lambda: [*map(is_prime, values)], "pyrival": lambda: [*map(theirs, values)]}


def race_factorize():
    """Pollard's rho, 20 semiprimes"""
    primes = [p for p in range(10**9, 10**9 + 2000) if is_prime(p)]
    values = [primes[i] * primes[~i] for i in range(20)]
    theirs = rival("algebra.factors").prime_factors
    return {
        "cplib": lambda: [factorize(n) for n in values],
        "pyrival": lambda: [sorted(theirs(n).elements()) for n in values],
    }


def race_divisors():
    """divisors, 5,000 numbers"""
    values = [n + 1 for n in numbers(5000)]
    theirs = rival("algebra.factors").distinct_factors
    return {
        "cplib": lambda: [divisors(n) for n in values],
        "pyrival": lambda: [sorted(theirs(n)) for n in values],
    }


def race_crt():
    """CRT"""
    moduli = [[m + 1 for m in numbers(3, 10**5)] for _ in range(N)]
    systems = [([x % m for m in ms], ms) for x, ms in zip(numbers(N, 10**15), moduli)]
    theirs = rival("algebra.chinese_remainder").composite_crt
    return {
        "cplib": lambda: [crt(*system)[0] for system in systems],
        "atcoder": lambda: [atcoder.math.crt(*system)[0] for system in systems],
        "pyrival": lambda: [theirs(*system) for system in systems],
    }


def race_binomials():
    """binomials"""
    queries = [(max(pair), min(pair)) for pair in pairs(N, 500_000)]
    theirs = rival("combinatorics.nCr_mod").make_nCr_mod

    def solve(choose):
        return [choose(n, k) for n, k in queries]

    return {
        "cplib": lambda: solve(Binomials(500_000, 10**9 + 7).choose),
        "pyrival": lambda: solve(theirs(500_000, 10**9 + 7)),
    }


def race_floor_sum():
    """floor sum"""
    queries = [
        (n + 1, m + 1, a % (m + 1), n % (m + 1)) for n, m, a in (numbers(3) for _ in range(N))
    ]
    return {
        "cplib": lambda: [floor_sum(*query) for query in queries],
        "atcoder": lambda: [atcoder.math.floor_sum(*query) for query in queries],
    }


def race_convolution():
    """convolution"""
    a, b = numbers(N, NTT_MOD), numbers(N, NTT_MOD)
    theirs = rival("algebra.ntt").ntt_conv

    def pyrival():
        product = a[:]
        theirs(product, b[:])
        return [int(x) % NTT_MOD for x in product]

    return {
        "cplib": lambda: convolve(a, b),
        "atcoder": lambda: atcoder.convolution.convolution(NTT_MOD, a, b),
        "pyrival": pyrival,
    }


def race_xor_transform():
    """XOR transform"""
    values = numbers(2**18)
    theirs = rival("algebra.fst").fst

    def pyrival():
        transformed = values[:]
        theirs(transformed, xor)
        return transformed

    return {"cplib": lambda: xor_transform(values), "pyrival": pyrival}


def race_find_recurrence():
    """Berlekamp-Massey, 2,000 terms"""
    terms = numbers(2000)
    theirs = rival("numerical.berlekamp_massey").berlekamp_massey
    return {"cplib": lambda: find_recurrence(terms, 10**9 + 7), "pyrival": lambda: theirs(terms)}


def race_recurrence_term():
    """term of a recurrence of order 200"""
    arguments = numbers(200), numbers(200), 10**18
    theirs = rival("numerical.berlekamp_massey").linear_rec
    return {
        "cplib": lambda: recurrence_term(*arguments, 10**9 + 7),
        "pyrival": lambda: theirs(*arguments),
    }


def race_matrix_power():
    """matrix power, 100 by 100"""
    matrix = [numbers(100, 2) for _ in range(100)]  # pyrival takes no modulus
    theirs = rival("linear_algebra.matrix").mat_pow
    return {"cplib": lambda: matrix_power(matrix, 10), "pyrival": lambda: theirs(matrix, 10)}


def race_xor_basis():
    """XOR basis"""
    values = numbers(N, 2**30)
    theirs = rival("linear_algebra.max_xor").max_xor
    return {
        "cplib": lambda: XorBasis(values).maximum(),
        "pyrival": lambda: reduce(xor, (values[i] for i in theirs(values))),
    }


def race_search():
    """binary search"""
    values = numbers(N, 10**18)
    theirs = rival("numerical.search").discrete_binary_search
    return {
        "cplib": lambda: [first_true(0, 10**9, lambda x, n=n: x * x >= n) for n in values],
        "pyrival": lambda: [theirs(lambda x, n=n: x * x >= n, 0, 10**9) for n in values],
    }


def race_lis():
    """LIS"""
    values = numbers()
    theirs = rival("misc.lis").lis
    return {"cplib": lambda: len(lis(values)), "pyrival": lambda: len(theirs(values))}


def race_convex_hull():
    """convex hull"""
    points = pairs(N, 10**9)
    theirs = rival("geometry.convex_hull").convex_hull
    return {
        "cplib": lambda: sorted(convex_hull(points)),
        "pyrival": lambda: sorted({*theirs(points)}),
    }


def race_polygon_area():
    """polygon area"""
    corners = pairs(N, 10**4)
    theirs = rival("geometry.polygons").area
    return {"cplib": lambda: abs(doubled_area(corners)) / 2, "pyrival": lambda: theirs(*corners)}
