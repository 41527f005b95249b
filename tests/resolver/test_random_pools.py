"""Random programs that build pools and deal cards in many ways, and then ask several things about each."""

import re
from random import Random

from dicepress.resolver import Procedure, Rules
from enumeration import verify

PROGRAMS = 400
CARDS = [{"rank": rank, "suit": suit} for rank, suit in zip((1, 1, 2, 3), "ABAB", strict=True)]
VALUES = {"k": 2, "ranks": [1, 2, 2, 4], "cards": CARDS, "texts": ["1A", "2A", "2B", "3B"]}

# In a pattern <P> is a pool of numbers, <N> a number, <B> a test, <n> a plain number and <D> a new die.
# <v> is a variable that holds a pool, and <c> one that holds a number. " / " starts a new line.
PARTS = {
    "P": """p|p|p|q|q|<P> + <P>|<P> + [<n>]|sorted(<P>)|sorted(<P>, reverse=True)|reversed(<P>)|<P>[<i>:<i>]|<P>[:<i>]
        |sorted(<P>)[<i>:<i>]|sorted(<P>)[-2:]|sorted(<P>, reverse=True)[:<n>]|keep_highest(<P>, k)|keep_lowest(<P>, 2)
        |keep_highest(<P>)|cancel(<P>, <P>)|without(<P>, <n>)|without(<P>, min(<P> + [2]))|unique(<P>)|sets(<P>)
        |sets(<P>, 2)|[f for f in <P> if f > <n>]|[f for f in <P> if f != <N>]|[f * 2 - 3 for f in <P>]
        |[3 - f for f in <P> if f != 2]|[count(<P>, f) for f in range(4)]|[f for f in <P> if count(<P>, f) > 1]
        |[f * count(<P>, f) for f in <P>]|[f for f in range(4) if f not in <P>]|[f for f in <P> if f > max(<P> + [0])]
        |[f for f in <P> if min(<P> + [3]) >= f]|[f for f in <P> if f <= max(<P> + [1])]
        |[f + g for f in <P> for g in [0, 1]]
        |[f - g for f, g in zip(<P>, <P>)]|(<P> if <B> else <P>)|evens(<P>)|above(<P>, ranks_of(<P>))
        |sorted(<P>, reverse=a > 1)|[max(h + [0]) for h in [p, sorted(q), p[1:]]]|[f for h in [p, q] for f in h]
        |[len([g for g in <P> if g % 3 == f]) for f in range(3)]|[sum([g for g in <P> if f == g]) for f in <P>]
        |[f + 1 in <P> for f in range(3)]|[f in p and f - 1 not in q for f in <P>]
        |[f > g for f, g in zip(sorted(<P>, reverse=True), sorted(<P>, reverse=True))]
        |[p[j] + j for j in range(len(p))]|[j for j in range(1, len(q)) if q[j] > q[j - 1]]
        |[p[j] > q[j] for j in range(min(len(p), len(q)))]|[sum(p[j:j + 2]) for j in range(2)]
        |[f * 2 - g for f, g in zip(p, p[1:])]|[f * g for f, g in zip([3, 1, 2], q)]
        |[f - g for f, g in zip(p[:-1], p[2:])]|[f for f in <P> if all([f > g for g in <P>])]
        |[f for f in <P> if any([g <= f for g in <P>])]|[all([g >= f for g in <P>]) for f in <P>]
        |[len([g for g in <P> if g > f]) for f in <P>]|[sum([f >= g for g in <P>]) for f in range(4)]
        |summed_up(<P>).dice
        |[j * f for j, f in enumerate(<P>) if f > 1]|[p[j] * g for j in range(len(p)) for g in q]""",
    "N": """a|b|sum(<P>)|len(<P>)|count(<P>, <n>)|count(<P>, <N>)|max(<P> + [0])|min(<P> + [9])|straight(<P>)|<N> + <N>
        |(max(<P>) if p and q and 0 else 1)|(sorted(p)[-1] if p else 0)|(p[0] if len(p) > 1 else 0)|(<P> + [0, 0])[1]
        |sorted(<P> + [1, 2])[-2]|(sets(<P>) + [0])[0]|pair_off(<P>, <P>).wins|pair_off(<P>, <P>).losses
        |pair_off(<P>, <P>).ties|sum([f > 1 for f in <P>])|score(<P>, <n>)|tally(<P>)|sum([f * 0.5 for f in <P>])
        |max([[count(p, f), f] for f in p] + [[0, 0]])[1]|index(<P> + [2], 2)|count(p, max(p + [1]))
        |bonus(<N>)|bonus(<N>, 1)|bonus(a, <n>, <B>)|width(span(<N>), span(b))
        |len(sorted(<P>))|len(sorted(<P>)[<i>:])|(index(p, a) if a in p else 0)|rises(<P>)|rises(sorted(<P>))
        |sum([p, q][-1])|summed_up(<P>).top|used({dice: <P>, top: <N>})|pair_off(<P>, <P>)["ties"]
        |len([1 for f, g in zip(keep_highest(<P>, 3), keep_highest(<P>, 2)) if f <= g])""",
    "B": """<N> > <N>|<N> == <n>|<n> in <P>|<n> not in <P>|not <P>
        |any([f > 2 for f in <P>])|all(<P>)|<P> == <P>|p and a|sorted(<P>) == [1, 2]
        |sorted(<P>, reverse=True) > keep_highest(<P>, 2)|keep_highest(<P>, 3) <= [3, 1]|sorted(<P>) < sorted(<P>)
        |sorted(<P>) != keep_lowest(<P>, 2)|sets(<P>) == [2, 1]|<P> != []""",
    "n": "0|1|2|2|3|a|k",
    "i": "|0|1|1|2|-1|-2|a",
    "D": "d2|d2|d3|d3|dF|d2 * 2|pick([1, 1, 3])|max(faces('2d2'))|d2 + a|d2!",
    "v": "p|q",
    "c": "a|b",
}
BUILDS = """<v> = faces("2d3")|<v> = faces("3d2")|<v> = faces("3d3")|<v> = faces("2d2") + faces("1d4")|<v> = [<D>, <D>]
    |<v> = faces("{d2}d3")|<v> += [<D>]|<v> += faces("2d2")|<v> = pool(2)|<v> = best(3)|<v> = [<D>, 2] + <v>
    |for i in range(2): <v> += [<D>]|for i in range(d2): <v> += faces("1d3")|while len(p) < 3: p += [<D>]
    |for i in range(2): /   f = d3 /   if f == 1: f = d2 /   <v> += [f]
    |for i in range(2): /   f = d3 /   if f > <n>: p += [f] /   elif f == 1: p += [0, d2]
    |for i in range(2): /   f = d3 /   <v> += [f] /   <c> += f == 1|while d3 == 1: <v> += [d2]
    |if d2 == 1: p = faces("2d2") / else: p = faces("1d3") + q
    |p = faces("2d2") / n = count(p, 2) / for i in range(2): /   q = faces("{n}d2") /   p += q /   n = count(q, 2)
    |<v> = deal(ranks, 2)|<v> = shuffle(ranks)[:3]|<v> = shuffle(<P>[:3])|<v> = deal(ranks, 1) + deal(ranks, 2)
    |deck = shuffle(ranks) / p = deck[:2] / q = deck[<i>:]|deck = shuffle(ranks) / p = deck[:d2] / q = [deck[2]]
    |p = deal(ranks, 2) / q = deal(cancel(ranks, p), 1)|p = shuffle(ranks) / q = p[:1] / p = p[1:]
    |hand = deal(cards, 3) / p = [f.rank for f in hand] / a = len(unique([f.suit for f in hand]))
    |hand = shuffle(cards)[:2] / for f in hand: p += [f.rank] / b = count([f.suit for f in hand], hand[0].suit)
    |hand = deal(texts, 3) / a = sets([f[1] for f in hand])[0] / q = [index(["1", "2", "3"], f[0]) for f in hand]
    |deck = shuffle(ranks) / while sum(q) < 4 and deck: /   q += [deck[0]] /   deck = deck[1:] / p = deck[:1]
    |deck = ranks / p = deal(deck, <n>) / deck = cancel(deck, p) / q = deal(deck, 1) / a = pick(cancel(deck, q))
    |p = deal(ranks, 1) / rest = cancel(ranks, p) / q = deal(rest, 1) / a = pick(rest) / b = pick(cancel(rest, q))
    |deck = ranks / p = deal(deck, 2) / for f in p: deck = without(deck, f) / q = deal(deck, 1)
    |p = deal(ranks, 1) / q = deal(cancel(ranks, p), 1) / if <B>: q = [4] / a = sum(deal(cancel(ranks, p + q), 2))
    |deck = ranks / a = pick(deck) / if <B>: a = 2 / deck = without(deck, a) / p = [a, pick(deck)]
    |hand = sorted(deal(cards, 3), by="rank") / a = hand[-1].rank / b = hand[<n> % 3].suit == "A"
    |hand = sorted(deal(cards, 3), by="rank", reverse=True)[:2] / p = [f.rank + 1 for f in hand if f.rank < 3]
    |hand = deal(cards, 2) / top = max(hand, by="rank") / a = top.rank / b = min(hand, by="suit").rank
    |deck = shuffle(ranks) / n = 0 / while n < 3 and a < 4: /   a += deck[n] /   n += 1 / p = deck[n:]
    |pile = shuffle(ranks) / m = 0 / while m < 3 and a < 4: /   a += pile[m] /   m += 1
    |m = 0 / pile = deal(ranks, 4) / for i in range(2): /   p += [pile[m]] /   if pile[m] > 1: m += 1 / b = pile[m]
    |pile = shuffle(ranks) / m = 0 / while m < 2 and pile[m] != 1: m += 2 / a = pile[m] + m
    |deck = shuffle(ranks) / a = deck[0] / deck = deck[a:] / p = deck[:2]
    |deck = shuffle(ranks) / for i in range(2): /   f = deck[0] /   deck = deck[1:] + [f] * (f > 1) / p = deck[:3]
    |for f in shuffle(ranks): /   a = a * 2 + f /   if f == 2: break
    |deck = ranks / for i in range(2): /   f = pick(deck) /   deck = without(deck, f) /   <v> += [f]
    |n = 0 / while n < 2: /   f = <D> /   <v> += [f] /   n += 1|while len(q) < 3: /   a = d3 /   q += [a]
    |zs = [] / for i in range(2): /   f = d3 /   zs += [f] /   if f == 3: zs += [d2] / p = keep_lowest(zs, k)
    |deck = shuffle(cards) / for j in range(2): /   p += [deck[j * 2].rank] /   b += deck[j * 2 + 1].suit == "A"
    |deck = shuffle(ranks) / for j in range(2): /   g = deck[0] /   deck = deck[1:] /   <v> += [g] / q += deck[:1]
    |for card in shuffle(cards): /   a += card.rank * (card.suit == "A") /   if card.rank == 2: break
    |hand = deal(cards, 2) / b = len([f for f in hand if f.suit == hand[0].suit]) / p = [f.rank for f in hand]
    |zs = [] / while len(p) < 2: /   f = d3 /   zs += [f] /   p += [1] * (f < 3) / q = sorted(zs)[-2:]
    |zs = [d2] / while d2 == 1: zs += [d3] / zs = sorted(zs, reverse=True) / a = sum(zs[:k])
    |hs = [] / for i in range(2): hs += [faces("2d2")] / p = hs[1] / q = [sum(h) for h in hs]
    |hs = [faces("2d3"), p, deal(ranks, 2)] / p = [4] / for h in hs: /   a = a * 2 + count(h, <n>) /   q += h[:1]
    |deck = shuffle(ranks) / hs = [deck[j:j + 2] for j in range(3)] / for h in hs: /   if sum(h) > 5: return max(h)
    /   for f in h: b += f > a
    |deck = shuffle(ranks) / for i in range(1, 3): /   if count(deck[:i + 1], 2) < i: return i / p = deck[1:]
    |p = faces("2d3") / ys = faces("{count(p, 3)}d2") / p += ys|p = faces("2d2") / q = p + faces("{max(p)}d2")
    |p = faces("2d2") / for i in range(2): /   a += sum(p) /   p = faces("{count(p, 2)}d2")
    |p = faces("2d2") / while 2 in p: /   b = len(p) /   p = [1] + faces("1d2")
    |zs = [d2] / while d2 == 1: zs += [d3] / a = count(zs, 2) / p = keep_highest(zs, 2) / q = sorted(zs)[:1]
    |zs = faces("2d2") / n = count(zs, 2) / while n: /   ys = faces("{n}d2") /   zs += ys /   n = sum(ys) // 4
    / p = keep_highest(zs, 2) / a = min(count(zs, 1), 3)
    |hand = deal(cards, 2) / a = sum([{**f, rank: f.rank + 1} in hand for f in cards])
    |for card in deal([1, 2, "X", 2], 2): /   if card == "X": a = 0 /   else: a = a * 2 + (card + 1)
    |for i in range(2): /   f = d3 /   if d2 == 1: break /   <v> += [f] / b = f
    |zs = [] / for i in range(2): zs += [d3] / hits = [f for f in zs if f > a] / a = 3 / b = len(hits)
    |r = thrown(2) / <v> = r.dice / a = r.hits|<v> = thrown(3).dice|r = thrown(2) / r.hits += 1 / b = used(r)
    |r = {dice: faces("2d3"), top: d2} / if <B>: r = summed_up(q) / p = r.dice / b = r.top
    |r = thrown(1) / for i in range(2): /   a += r.hits /   r = thrown(len(r.dice) % 2 + 1) / q = r.dice
    |r = {ours: thrown(2), theirs: {dice: deal(ranks, 2)}} / p = r.ours.dice / q = r.theirs.dice / b = r.ours.top"""
STEPS = """s = {dice: <P>, top: a} / a += 1; p = [2] / for f in s.dice: b += f > s.top / q = s.dice
    |s = summed_up(<P>) / if <B>: return s / s = {**s, top: <N>} / a = used(s)
    |<v> = <P>|<v> = <P>|<c> = <N>|<c> += <N>|p, q = q, p|q = p|<v> = <v>[1:]|if <B>: <v> = <P>
    |if <B>: return RESULT
    |if <B>: <v> += [d2]|if <B>: /   ys = <P> /   <c> = sum(ys) + len(ys)|p = [f for f in p if f > 1] + faces("1d2")
    |for f in <P>: <c> += f > <n>|for f in <P>: a = a * 2 + f|for f in <P>: b = max(b, f * count(<P>, f))
    |for f in <P>: /   if f > b: b = f /   if f == 1: a += 1|for f in <P>: /   if f > b: b = f; a += 1
    |for f in <P>: /   if f == 1: a = 1 /   elif f == 2: a = <n>|for f in <P>: /   if f == <n>: return 7
    |for f in <P>: /   if f > 1: return f|for f in <P>: p = without(p, f)|for f in <P>[:2]: <c> += d2 * f
    |for f in q: /   if f in p: p = without(p, f) /   else: a += 1|for f in <P>: /   if f in q: q = without(q, f)
    |for f in <P>: /   if f > <n>: <v> += [f + 1]|for f in <P>: /   a += f /   if a > 2: break
    |for f in range(4): /   a = a + 1 if f in <P> else 0 /   b = max(b, a)
    |for f in [3, 2, 1]: /   if count(<P>, f) > 1: b = b * 2 + f
    |for f in range(4): a += count([g for g in p if g != a], f)|for f in sorted(p): b += f in q[b:]
    |for f in [3, 2, 1]: /   b += 1 /   if count(<P>, f) > count(q, f): return f + b /   if f in <P>: break
    |for f in sorted(<P>): /   for g in [1, 2]: /     if g == f: break /     a += g /   if a > 3: return [f]
    |ys = []; ws = [1] / for f in <P>: /   ys += [f * 2] /   if f > <n>: ws += [f] / a = sum(ys); q = ws
    |zs = [] / for i in range(2): zs += [d3] / a = len([f for f in zs if f > count(zs, 2)]); b = sum(zs)
    |for f in range(4): /   ys = [g for g in <P> if g == f] /   b = max(b, len(ys))
    |for f in [2, 3, 1]: a = a * 2 + count(<P>, f)
    |for f in range(4): /   n = count(p, f) /   if n > 1: q += [n]
    |for f in sorted(<P>): a = a * 2 - f
    |ys = [0, 0, 0] / for f in <P>: ys[f % 3] += 1 / a = ys[1]|t = "" / for f in <P>: t += "{f}" / b = "12" in t
    |n = max(q + [0]) / a = len([f for f in p if f > n])|while <B> and a < 3: /   a += 1 /   p = p[1:]
    |for i in range(2): /   p += [d2] /   if <B>: break|for i in range(2): /   if <B>: continue /   q = faces("1d2")
    |for f, g in zip(sorted(p, reverse=True), sorted(q, reverse=True)): /   if f > g: a += 1 /   else: b -= 1
    |for x, y in zip(sorted(<P>), sorted(<P>)): /   if x >= y: a += 1 /   elif <n> > 1: b = b * 2 + (x == y)
    |ys = sorted(p + [1, 2], reverse=True) / ws = keep_highest(q + [3, 1], 3) / for j in range(2):
    /   if ys[j] > ws[j]: return j /   if ys[j] < ws[j]: return 7
    |for x, y in zip(sorted(<P>), sorted(<P>)): a = a * 3 + (x > y) - (x < y)
    |for x, y in zip(keep_highest(p, 3), keep_highest(q, 3)): /   a = a * 2 + (x > y) /   if x == y: break
    |ys = sorted(<P>) / for j in range(1, len(ys)): a += ys[j] == ys[j - 1]
    |ys = unique(<P>) / for j in range(len(ys) - 1): /   if ys[j + 1] > ys[j] + 1: continue /   b = b * 2 + j
    |ys = sorted(p + [1, 2, 3]) / for j in range(1, <n>): a = a * 2 + ys[j] - ys[j - 1]
    |ys = sorted(<P>) / for j in range(2, len(ys)): b += ys[j - 2] < ys[j - 1]
    |for j in range(len(p)): /   if p[j] == 1: p[j] = <D> /   <c> += p[j]
    |ys = faces("2d3") / for j in range(2): /   if ys[j] < <n>: ys[j] = d2 / q = ys
    |ys = [] / for f in faces("2d3"): /   if f == 1: f = d2 /   ys += [f] / <v> = keep_highest(ys, <n>)
    |ys = sorted(<P> + [1, 3]) / ys[0] = <D> / ys[-1] = <n> / p = ys|p = p + [1, 2] / p[1] = d2 / p[-2] += 1
    |for j, f in enumerate(<P>): a += j * f|for x, y in zip(p, q): a = a * 2 + x - y
    |for f in <P>: /   n = 0 /   for g in <P>: /     if g >= f: n += 1 /   a += n * f
    |g = 0 / for f in sorted(<P>): /   for g in q: /     if f > g: b += 1 /   a += g
    |for f in <P>: /   for g in q: /     if g > f: b += len(q); break|for f in <P>: /   if f > a: a += 1; break
    |for f in <P>: /   if f in q: q = without(q, f); a = a * 2 + f /   else: b = b * 2 + f
    |for f in p: /   if f in q: b += 1; q = without(q, f) /   else: p += [f]
    |p += [3, 1, 2] / for i in range(<n>): /   n = max(p) /   a = a * 2 + n /   p = without(p, n) /   b += d2
    |while len(q) > <n>: /   b = b * 2 + min(q) /   q = without(q, min(q))
    |for x, y in zip(faces("2d2") + p, faces("2d3")): <c> += x > y
    |ys = sorted(<P>) / j = 0 / while j < len(ys) - 1: /   if ys[j] == ys[j + 1]: a += 1; j += 2 /   else: j += 1
    / b += j
    |j = 1 / while j + 1 < len(p) and p[j] != <n>: /   a += p[j - 1] /   j += 1 /   b += p[j] / b += j
    |j = 0 / while j < len(q): /   if q[j] == 1: j += 1; continue /   if q[j] == 3: break /   a += q[j] /   j += 2
    |ys = faces("2d3") / m = 0 / while m < len(ys): /   if ys[m] == 3: ys += [d2] /   a += ys[m] /   m += 1 / p = ys
    |ws = <P> / t = 0 / while t < len(ws) and len(ws) < 4: /   if ws[t] == 2: ws += faces("1d2") /   t += 1
    / b = count(ws, 1) + t
    |while p: /   f = p[0] /   p = p[1:] /   a = a * 2 + f /   if f == 3: p += [d2] /   if a > 4: break
    |for i in range(2): /   a += q[0] if q else 7 /   b += sum(q) /   q = q[1:]
    |while p: /   ys = [] /   for f in p: /     q += [f] /     if f == 3: ys += [d2] /   p = ys
    |p += [2, 1] / p = without(p, min(p)) / p = without(p, max(p))|while len(q) > <n>: q = without(q, min(q))
    |p += [3, 1, 2] / for i in range(<n>): p = without(p, max(p))|while len(p) > k: p = without(p, max(p))
    |ys = [0] * 4 / for f in <P>: ys[min(abs(round_up(f)), 3)] += 1 / a = max(ys); b = ys[<n> % 4]
    |ys = [0, 1, False, 0] / for i in range(2): /   f = d3 /   ys[f - <n>] += 1 / q = ys
    |ys = sorted(p + [1, 2]) / for j in range(<n> - 1): a += ys[j] * ys[j]
    |ys = keep_highest(p, 2) / ws = keep_highest(q, 3) / for j in range(min(len(ys), len(ws))): b += ys[j] > ws[j]"""
ENDINGS = "<N>|[<N>, <N>]|[a, b, <N>]|[a, b, sorted(p), sum(q)]|<P>|<B>|[a, b]|[<N>, <B>, <N>]|[b, sorted(<P>)]"
HELPERS = {
    "pool": Procedure("n", "dice = []\nfor i in range(n): dice += [d3]\nreturn dice"),
    "best": Procedure("n", 'if n < 2: return []\nreturn sorted(faces("{n}d2"))[1:]'),
    "evens": Procedure("dice", "dice = [f for f in dice if f % 2 == 0]\nreturn dice"),
    "ranks_of": Procedure("dice", "return [count(dice, f) for f in range(4)]"),
    "above": Procedure("dice, others", "return [f for f in dice if f > sum(others)]"),
    "score": Procedure("dice, n", "if n in dice: return -1\ntop = sorted(dice)[-2:]\nif top: n += sum(top)\nreturn n"),
    "bonus": Procedure("n, more=1, twice=False", "if twice: more *= 2\nif more == 1: return n\nreturn n - more"),
    "span": Procedure("n", "top = n * 2\nreturn {low: n - 1, high: top}"),
    "width": Procedure("ours, theirs", "return ours.high - theirs.low + ours.low"),
    "rises": Procedure("dice", "return len([j for j in range(1, len(dice)) if dice[j] > dice[j - 1]])"),
    "thrown": Procedure("n", 'dice = faces("{n}d3")\nreturn {dice: dice, hits: count(dice, 3), top: max(dice)}'),
    "summed_up": Procedure("dice", "return {dice: sorted(dice), top: max(dice + [0])}"),
    "used": Procedure("roll", "return sum(roll.dice) - roll.top"),
    "tally": Procedure("dice", "n = 0\nfor f in dice:\n  if f == 3: return 9\n  n += f\nreturn n"),
}


def program(seed):
    random = Random(seed)

    def choice(patterns):
        return random.choice(patterns.split("|")).strip()

    def fill(pattern, depth):
        def part(found):
            kind = found[1]
            if kind in "PNB" and random.random() > depth / 2:
                return choice({"P": "p|p|q", "N": "a|len(p)|sum(q)|count(p, 2)", "B": "a > 1|2 in p"}[kind])
            text = fill(choice(PARTS[kind]), depth - 1)
            return f"({text})" if kind in "PNB" else text

        return re.sub(r"<(\w)>", part, pattern.replace("'", '"'))

    steps = [choice(BUILDS) for _ in range(random.choice([1, 2, 2]))]
    for _ in range(random.randint(0, 3)):
        steps.insert(random.choice([1, 5, 5]), choice(STEPS))
    steps = ["a, b = 1, 0; p = []; q = [2]", *steps, f"return {choice(ENDINGS)}"]
    text = re.sub(r"\s+/ ", "\n", fill(" / ".join(steps).replace("RESULT", "<N>"), random.choice([2, 2, 3])))
    return Rules(VALUES, procedures={**HELPERS, "main": Procedure("", text)}), "main()"


def test_exact_odds_of_pools_match_enumeration(monkeypatch):
    monkeypatch.setattr("dicepress.resolver.limits.EXACT_STEPS", 1_000_000)
    verdicts = [verify(*program(seed), runs=600, may_be_too_hard=True) for seed in range(PROGRAMS)]
    assert verdicts.count("equal") > 0.65 * PROGRAMS
    assert verdicts.count("fails") + verdicts.count("too hard") < 0.06 * PROGRAMS
