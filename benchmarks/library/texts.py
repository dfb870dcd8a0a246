"""Workloads for strings."""

import atcoder.string
from workload import N, numbers, rival

from cplib.generate import random_string
from cplib.rolling_hash import RollingHash
from cplib.strings import manacher, prefix_function, z_function
from cplib.suffix_array import lcp_array, suffix_array

LONG = 500_000


def race_prefix_function():
    """prefix function"""
    text = random_string(LONG, "ab")
    theirs = rival("strings.kmp").partial
    return {"cplib": lambda: prefix_function(text), "pyrival": lambda: theirs(text)}


def race_z_function():
    """Z-function"""
    text = random_string(LONG, "ab")
    return {"cplib": lambda: z_function(text), "atcoder": lambda: atcoder.string.z_algorithm(text)}


def race_manacher():
    """Manacher"""
    text = random_string(LONG, "ab")
    theirs = rival("strings.LPSubstr").LPSubstr
    return {"cplib": lambda: max(manacher(text)), "pyrival": lambda: max(map(len, theirs(text)))}


def race_rolling_hash():
    """rolling hash"""
    codes, starts = numbers(N, 2), numbers(N, N - 20)
    theirs = rival("strings.hashing").Hashing

    def solve(get):
        return sum(get(i, i + 5) == get(i + 5, i + 10) for i in starts)

    return {
        "cplib": lambda: solve(RollingHash(codes).get),
        "pyrival": lambda: solve(theirs(codes).hashed),
    }


def race_suffix_array():
    """suffix array with LCP"""
    text = random_string(N, "abcd")
    theirs = rival("strings.suffix_array")

    def solve(text, sort_suffixes, find_lcp):
        order = sort_suffixes(text)
        return order, find_lcp(text, order)

    return {
        "cplib": lambda: solve(text, suffix_array, lcp_array),
        "atcoder": lambda: solve(text, atcoder.string.suffix_array, atcoder.string.lcp_array),
        "pyrival": lambda: solve([ord(letter) for letter in text], theirs.SAIS, theirs.KASAI),
    }
