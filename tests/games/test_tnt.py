import re
from collections import Counter

import pytest

from dicepress import ContentError, UsageError
from dicepress.matches.setup import MatchSetup, match_seeds
from dicepress.resolved import ResolvedProject, open_project
from dicepress.resolver import plain

HOUSE = "format: 1\ntitle: Club night\ngames: [tnt]\n"
PARTY = """\
game: tnt
title: Our party
teams:
  ours:
    roster: party
    name: Ours
    players:
      - {name: Ada, type: Warrior, st: 12, iq: 9, lk: 9, con: 10, dex: 9, chr: 9, dice: 2, armour: 13}
"""
RECORD = """\
game: tnt
title: My delver
teams:
  mine:
    roster: character
    name: Wat
    fields: {type: Warrior, st: 15, iq: 10, lk: 4, con: 12, dex: 20, chr: 9}
    players:
      - {name: Buckler, armour: 3}
      - {name: Sword, dice: 3, weapon_adds: 4, needs_st: 12}
      - {name: Cap, armour: 1}
"""


def project_with(make_project, team):
    return make_project({"dicepress.yaml": HOUSE, "teams/ours.yaml": team})


class Referee:
    """Follows a fight's events with its own copy of the rules."""

    def __init__(self, setup, fixed_dice=False):
        self.delvers = {one["name"]: one for one in setup["delvers"]}
        self.con = {name: one["con"] for name, one in self.delvers.items()}
        self.full = {beast["name"]: beast["mr"] for beast in setup["pack"]["members"]}
        self.mr = dict(self.full)
        self.fixed_dice = fixed_dice
        self.stunted, self.margin, self.shares, self.rounds = set(), 0, [], 0
        self.told = []
        """Each total that the log should give, in order."""

    def standing(self):
        return {name for name, con in self.con.items() if min(con, self.delvers[name]["st"]) > 2}

    def settle(self):
        assert sum(self.shares) == abs(self.margin)
        assert not self.shares or max(self.shares) - min(self.shares) <= 1

    def save(self, who, attribute, level, total, made):
        assert who in self.standing()
        assert made == (total >= 5 and attribute + total >= 15 + 5 * level)
        self.saved = made

    def hurt(self, who, lost, con):
        assert not self.saved
        self.con[who] -= lost
        assert self.con[who] == con >= 0
        self.told.append(f"{who} drops to CON {con}")

    def state(self, round, delvers, pack, willing):
        assert round == self.rounds
        assert {one["name"]: one["con"] for one in delvers} == self.con
        assert {beast["name"]: beast["mr"] for beast in pack} == self.mr
        assert {delvers[at]["name"] for at in willing} <= self.standing() - self.stunted

    def round(self, number):
        self.settle()
        self.rounds += 1
        assert number == self.rounds <= 15
        self.shares, self.factors, self.sums = [], {}, Counter()
        self.waiting = self.standing() | {name for name, mr in self.mr.items() if mr}

    def stunt(self, who, made):
        assert self.margin < 0
        assert who not in self.stunted
        self.stunted.add(who)
        self.factors[who] = 2
        if not made:
            self.waiting.remove(who)

    def score(self, side, who, dice, rolled, total):
        self.waiting.remove(who)
        assert dice <= rolled <= 6 * dice
        if side == "monsters":
            assert dice == (self.full if self.fixed_dice else self.mr)[who] // 10 + 1
            assert total == rolled + (self.mr[who] + 1) // 2
        else:
            one = self.delvers[who]
            adds = sum(max(0, one[key] - 12) - max(0, 9 - one[key]) for key in ("st", "lk", "dex"))
            assert dice == one["dice"]
            assert dice <= 2 or one["type"] != "Wizard"
            assert total == max(0, rolled + one["weapon_adds"] + adds) * self.factors.get(who, 1)
        self.sums[side] += total

    def totals(self, delvers, monsters):
        assert not self.waiting
        assert (delvers, monsters) == (self.sums["delvers"], self.sums["monsters"])
        self.margin = delvers - monsters
        self.told += [f"makes {delvers} (", f" {monsters} ("] + [f"by {abs(self.margin)}."] * (self.margin != 0)

    def hit(self, who, share, lost, con):
        assert self.margin < 0
        assert who in self.standing()
        assert lost == min(self.con[who], max(0, share - self.delvers[who]["hits"]))
        self.con[who] -= lost
        assert self.con[who] == con
        self.told += [f"{who} drops to CON {con}"] * (lost > 0)
        self.shares.append(share)

    def wound(self, who, share, mr):
        assert self.margin > 0
        assert self.mr[who] > 0
        self.mr[who] = max(0, self.mr[who] - share)
        assert self.mr[who] == mr
        self.told.append(f"takes {share} and " + (f"drops to MR {mr}" if mr else "dies"))
        self.shares.append(share)

    def flight(self):
        assert 0 < len(self.standing()) < len(self.con)


def followed(fixture, count, **readings):
    endings = Counter()
    for seed in match_seeds(1, count):
        setup, result, events = map(plain, fixture.quick(seed))
        referee = Referee(setup, **readings)
        for event in events:
            getattr(referee, event.pop("kind"))(**event)
        referee.settle()
        assert result["length"] == referee.rounds
        assert result["score"] == [list(referee.mr.values()).count(0), len(referee.con) - len(referee.standing())]
        assert (result["winner"] == "delvers") == (not any(referee.mr.values()))
        assert (result["ending"] == "defeat") == (not referee.standing())
        assert result["history"][-1]["con"] == list(referee.con.values())
        endings[result["ending"]] += 1
    return endings


def test_fights_keep_the_rules_and_mostly_end_in_victory_or_flight(desk_of):
    endings = followed(MatchSetup(desk_of("tnt")), 300)
    assert endings["victory"] > endings["flight"] > 45
    assert endings["lull"] + endings["time"] + endings["deadlock"] < 40


TOTALS = r"\w+ drops to CON \d+|makes \d+ \(|(?<!CON) \d+ \(|by \d+\.|takes \d+ and (?:dies|drops to MR \d+)"


def test_every_total_in_the_log_agrees_with_the_events(desk_of):
    fight = MatchSetup(desk_of("tnt"))
    for seed in match_seeds(2, 100):
        played = fight.play(seed)
        referee = Referee(plain(played.setup))
        for event in plain(played.events):
            getattr(referee, event.pop("kind"))(**event)
        log = " ".join(line for _, lines in played.log for line in lines)
        assert re.findall(TOTALS, log) == referee.told
        assert "gooses" not in log
        for total, parts in re.findall(r"(?<!CON) (\d+) \(([^)]*)\)", log):
            assert sum(map(score_in, parts.split(", "))) == int(total)


def score_in(words):
    """A fighter's score from such words as `Mab 2×[9+4]` or `big ghoul 11+10 on 3d6`."""
    factor, rolled, adds = re.search(r"(?:(\d+)×\[)?(\d+)([+−]\d+)?", words).groups()
    return int(factor or 1) * max(0, int(rolled) + int((adds or "0").replace("−", "-")))


def test_equal_fighters_win_a_round_equally_often(desk_of):
    margins = dict(desk_of("tnt").rules.expression("first_round(monster_dice(30), 15, 30)").odds().outcomes)
    assert len(margins) == 41
    assert margins == {-margin: chance for margin, chance in margins.items()}


def test_a_size_is_refused_for_a_party_that_is_given(desk_of):
    with pytest.raises(UsageError, match="brings its own delvers"):
        MatchSetup(desk_of("tnt"), {"party_size": "two"}, ["lantern_company"])


@pytest.mark.parametrize(
    ("options", "teams"),
    [
        ({"danger": "easy", "party_size": "two"}, []),
        ({"danger": "grim", "party_size": "six"}, []),
        ({"tactic": "wary", "party_size": "three"}, []),
        ({"tactic": "stubborn", "party_size": "five"}, []),
        ({}, ["lantern_company"]),
        ({}, ["lantern_company", "second_sons"]),
        ({}, ["second_sons", "second_sons"]),
    ],
)
def test_every_option_keeps_the_rules(desk_of, options, teams):
    endings = followed(MatchSetup(desk_of("tnt"), options, teams), 100)
    assert len(endings) > 1
    assert not (endings["flight"] and options.get("tactic") == "stubborn")


def test_fights_obey_the_switch_for_wounded_monsters(desk_of):
    assert followed(MatchSetup(desk_of("tnt", "tnt.wounded_dice=fixed")), 100, fixed_dice=True)["victory"]


@pytest.mark.parametrize(
    ("adds", "hits", "stuck"), [(0, (13, 13), True), (0, (13, 12), False), (0, (12, 13), False), (1, (13, 13), False)]
)
def test_a_party_is_deadlocked_only_if_no_roll_can_hurt_anyone(desk_of, adds, hits, stuck):
    # A die each makes 2 to 12 and MR 20 makes 13 to 28, so the worst round is 13 hits apiece.
    party = ", ".join(f"{{st: 9, con: 9, dice: 1, weapon_adds: 0, adds: {adds}, hits: {each}}}" for each in hits)
    assert desk_of("tnt").evaluator.evaluate(f"sides_deadlocked([{party}], [{{mr: 20, full: 20}}])") is stuck


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("share_hits(14, [9, 14, 11])", (4, 5, 5)),
        ("adjusted(13, 'CHR', 'Elf')", 20),
        ("adjusted(13, 'ST', 'Elf')", 13),
        ("recover_strength(4, 12, 3)", 7),
        ("recover_strength(4, 12, 30)", 12),
        ("recover_strength(4, 12, 3, restful=False)", 4),
        ("[condition(9, con) for con in [3, 2, 0]]", ("standing", "unconscious", "dead")),
        ("protection(3, 'Warrior-wizard')", 3),
        ("[d20_target(n) for n in [18, 1, 0]]", ("3+", "20+", "—")),
        ("[matching_mr(46), matching_mr(45)]", (50, 49)),
    ],
)
def test_small_rules(desk_of, question, answer):
    assert desk_of("tnt").evaluator.evaluate(question) == answer


def test_a_delvers_record_derives_its_figures_and_can_fight(make_project):
    desk = ResolvedProject(open_project(project_with(make_project, RECORD))).game("tnt")
    record = desk.team("mine")
    assert (record["adds"], record["missile_adds"], record["hits"]) == (6, 14, 8)
    assert followed(MatchSetup(desk, teams=["mine"]), 30).total() == 30


@pytest.mark.parametrize(
    ("delver", "complaint"),
    [
        ("type: Wizard, st: 9, dice: 3", "2 dice at most"),
        ("type: Warrior-wizard, st: 11, dice: 3", "12 or more in every attribute"),
        ("type: Warrior, st: 9, dice: 4, needs_st: 16", "needs ST 16"),
        ("type: Rogue, st: 0, dice: 2", "below 1"),
    ],
)
def test_an_illegal_delver_is_named_at_his_line(make_project, delver, complaint):
    team = PARTY + f"      - {{name: Bo, iq: 12, lk: 12, con: 12, dex: 12, chr: 12, {delver}}}\n"
    with pytest.raises(ContentError) as raised:
        ResolvedProject(open_project(project_with(make_project, team))).game("tnt").team("ours")
    assert {where.line for where, _ in raised.value.problems} == {9}
    assert any(complaint in message for _, message in raised.value.problems)
