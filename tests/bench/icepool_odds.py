"""The workloads of workloads.xml in Icepool, each in the fastest form found for it.

That is sometimes less work than adjutant does: one value of a total, or a loop written by hand.
Usage: python icepool_odds.py NAME. Prints one exact fraction to compare.
"""

import sys
from fractions import Fraction
from functools import cache
from typing import Callable

from icepool import Deck, Die, d6, d10

sys.setrecursionlimit(100000)  # 500 @ d6 recurses once for each die
sys.set_int_max_str_digits(0)


def total(dice: int) -> Fraction:
    """The chance of the middle total alone, from two halves."""
    half = (dice // 2) @ d6
    middle = dice * 7 // 2
    ways = sum(count * half.quantity(middle - value) for value, count in half.items())
    return Fraction(ways, half.denominator() ** 2)


def keep(die: Die, dice: int, kept: int) -> Fraction:
    return die.pool(dice).highest(kept).sum().mean()


def first_wins(one_round: Callable[[int, int], Die], strength: int) -> Fraction:
    """Icepool for a round, and plain fractions for the loop."""

    @cache
    def chance(first: int, second: int) -> Fraction:
        if first == 0 or second == 0:
            return Fraction(first > 0)
        after = one_round(first, second)
        return sum(ways * chance(*left) for left, ways in after.items()) / after.denominator()

    return chance(strength, strength)


def risk(armies: int) -> Fraction:
    @cache
    def kills(attack: int, defence: int) -> Die:
        # Both pools are trimmed, since sort_pair in 2.2.2 is wrong for one die against two.
        pairs = min(attack, defence)
        return d6.pool(attack).highest(pairs).sort_pair(">", d6.pool(defence).highest(pairs)).size()

    def one_round(attackers: int, defenders: int) -> Die:
        attack, defence = min(3, attackers), min(2, defenders)
        pairs = min(attack, defence)
        return Die({(attackers - pairs + dead, defenders - dead): ways
                    for dead, ways in kills(attack, defence).items()})

    return first_wins(one_round, armies)


def fight(men: int) -> Fraction:
    hit = Die({0: 5, 1: 1})

    @cache
    def left(own: int, foe: int) -> Die:
        return (foe @ hit).map(lambda dead: max(0, own - dead))

    def one_round(red: int, blue: int) -> Die:
        # A round in which nobody falls changes nothing, and is left out.
        return Die({(reds, blues): p * q
                    for reds, p in left(red, blue).items()
                    for blues, q in left(blue, red).items()
                    if (reds, blues) != (red, blue)})

    return first_wins(one_round, men)


def bridge() -> Fraction:
    return Deck({0: 36, 1: 4, 2: 4, 3: 4, 4: 4}).deal(13).sum().probability(10)


WORKLOADS: dict[str, Callable[[], Fraction]] = {
    "sum100": lambda: total(100),
    "sum1000": lambda: total(1000),
    "keep40": lambda: keep(d6, 40, 10),
    "keep100": lambda: keep(d10, 100, 20),
    "risk100": lambda: risk(100),
    "fight20": lambda: fight(20),
    "fight40": lambda: fight(40),
    "bridge": bridge,
}

if __name__ == "__main__":
    print(WORKLOADS[sys.argv[1]]())
