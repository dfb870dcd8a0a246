"""Factorials and binomial coefficients (nCr) modulo a prime."""

from __future__ import annotations


class Binomials:
    """Counting modulo a prime, for n up to and including `largest`.

    `factorial` and `inverse_factorial` are lists. If `largest` reaches `mod - 1`, they stop
    there, and `choose` takes any n, by Lucas's theorem.

    Time: O(min(largest, mod)) to build; O(1) a query, or O(log n) once n >= mod.

    >>> counting = Binomials(100, 10**9 + 7)
    >>> counting.choose(100, 50), counting.choose(3, 5), counting.arrange(5, 2)
    (538992043, 0, 20)
    """

    def __init__(self, largest: int, mod: int) -> None:
        largest = min(largest, mod - 1)
        self.mod = mod
        self.factorial = factorial = [1] * (largest + 1)
        self.inverse_factorial = inverse = [1] * (largest + 1)
        product = 1
        for i in range(2, largest + 1):
            factorial[i] = product = product * i % mod
        product = pow(product, -1, mod)
        for i in range(largest, 1, -1):
            inverse[i] = product
            product = product * i % mod

    def choose(self, n: int, k: int) -> int:  # cpkit: shallow
        """Return the number of k-subsets of n items; 0 unless 0 <= k <= n."""
        if not 0 <= k <= n:
            return 0
        mod, inverse = self.mod, self.inverse_factorial
        if n >= mod:
            return self.choose(n // mod, k // mod) * self.choose(n % mod, k % mod) % mod
        return self.factorial[n] * inverse[k] % mod * inverse[n - k] % mod

    def arrange(self, n: int, k: int) -> int:
        """Return the number of ordered selections of k out of n items; 0 unless 0 <= k <= n."""
        if not 0 <= k <= n or k >= self.mod:
            return 0
        return self.choose(n, k) * self.factorial[k] % self.mod
