"""The goblin event sheets, replayed from their events against the rules, and the three rosters."""

import re
from collections import Counter

import pytest

from dicepress import ContentError, bundled
from dicepress.matches.setup import MatchSetup
from dicepress.resolved import ResolvedProject, open_project

REROLLS = {"Goblins": 60_000, "Night Goblins": 70_000, "Forest Goblins": 60_000}
MOST = {
    "Goblins": {"Goblin": 16},
    "Night Goblins": {"Goblin": 16, "Netter": 2, "Thumper": 2},
    "Forest Goblins": {"Goblin": 16, "Spider Rider": 2, "Gigantic Spider Rider": 1, "Wolf Rider": 2},
}


def assert_legal(team):
    positions = Counter(p["position"] for p in team["players"])
    staff = 50_000 * (team["healer"] == "yes") + 150_000 * (team["wizard"] == "yes") + 10_000 * team["fan_factor"]
    assert sum(p["cost"] for p in team["players"]) + staff + team["rerolls"] * REROLLS[team["list"]] <= 1_000_000
    assert 11 <= positions.total() <= 16
    assert positions["Netter"] == positions["Thumper"]
    assert all(count <= MOST[team["list"]][position] for position, count in positions.items())


class Umpire:
    """Follows one event sheet by its events alone."""

    def __init__(self, setup):
        self.players = [(side, p["position"]) for side, team in enumerate(setup["sides"]) for p in team["players"]]
        self.pitch, self.gone, self.dead, self.thrown, self.netters = set(), set(), set(), set(), set()
        self.pints, self.score, self.casts, self.turns, self.side = Counter(), [0, 0], set(), 0, None
        self.down, self.stunned, self.ko, self.netted, self.carrier = set(), set(), set(), set(), None

    def acts(self, who, position=""):
        assert who in self.pitch - self.down
        assert self.players[who][0] == self.side
        assert position in self.players[who][1]

    def on_brew(self, side, pints):
        assert 1 <= pints <= 6
        self.pints[side] = pints

    def on_line_up(self, side, players):
        positions = Counter(self.players[i][1] for i in players)
        assert len(players) <= 11
        assert not (self.gone | self.ko) & set(players)
        assert positions["Netter"] == positions["Thumper"]
        self.pitch = {i for i in self.pitch if self.players[i][0] != side} | set(players)
        self.thrown, self.netters, self.down, self.stunned, self.netted = set(), set(), set(), set(), set()

    def on_wake(self, who):
        self.ko.remove(who)

    def on_turn(self, side, number):
        self.side, self.turns = side, self.turns + 1
        ours = {i for i, (its, _) in enumerate(self.players) if its == side}
        self.down -= ours - self.stunned
        self.stunned -= ours

    def on_down(self, who, stunned):
        assert who in self.pitch
        self.down.add(who)
        self.stunned |= {who} if stunned else set()

    def on_ball(self, side, carrier):
        assert carrier is None or (carrier in self.pitch - self.down and self.players[carrier][0] == side)
        self.carrier = carrier

    def on_run(self, by, result):
        self.acts(by)
        assert by == self.carrier

    def on_state(self, number, game):
        assert (2 * number, list(game["score"])) == (self.turns, self.score)
        assert list(game["pints"]) == [self.pints[0], self.pints[1]]
        assert (set(game["ko"]), set(game["gone"])) == (self.ko - self.gone, self.gone)
        if game["playing"]:
            assert {*game["up"][0], *game["up"][1]} == self.pitch - self.down
            assert {*game["prone"], *game["stunned"]} == self.down
            assert {p["id"] for p in game["players"] if p["netted"]} == self.netted
            assert game["carrier"] == self.carrier

    def on_block(self, by, target):
        self.acts(by)
        assert target in self.pitch - self.down - {by}

    def on_swing(self, side, by, target, harm):
        self.acts(by, "Thumper")
        assert target in self.pitch - self.down
        assert self.players[target][0] != side

    def on_net(self, side, by, target):
        self.acts(by, "Netter")
        assert by not in self.netters
        self.netters.add(by)

    def on_netted(self, side, target):
        assert target in self.pitch
        self.netted.add(target)

    def on_reins(self, by, **_):
        self.acts(by, "Spider")
        assert by not in self.thrown

    on_bolt = on_reins

    def on_fright(self, who, outcome):
        assert who in self.pitch - self.thrown
        assert "Spider" in self.players[who][1]

    def on_thrown(self, side, who):
        self.thrown.add(who)

    def on_vanish(self, who):
        self.pitch.remove(who)

    on_crowd = on_vanish

    def on_reappear(self, who):
        self.pitch.add(who)

    def on_carried_off(self, side, who, harm, saved):
        for group in (self.pitch, self.down, self.stunned):
            group.discard(who)
        if not saved:
            (self.ko if harm == "ko" else self.gone).add(who)
            self.dead |= {who} if harm == "dead" else set()

    def on_pint(self, side, who):
        self.pints[side] -= 1
        assert self.pints[side] >= 0
        assert who not in self.dead
        self.gone.discard(who)
        self.ko.discard(who)
        self.pitch.add(who)
        self.down.add(who)

    def on_spell(self, side, targets, spells):
        assert side not in self.casts
        assert len(targets) <= 2
        assert len({self.players[i][0] for i in targets}) == len(set(spells)) == 1
        self.casts.add(side)

    def on_penalty(self, pair, caught):
        assert {self.players[i][1] for i in pair} <= {"Netter", "Thumper"}
        self.gone |= set(pair) if caught else set()

    def on_sent_off(self, side, pair):
        assert set(pair) <= self.gone

    def on_touchdown(self, side, by):
        self.on_run(by, "")
        assert side == self.side
        self.score[side] += 1


def umpired(fixture, count):
    """The kinds of event that came up in so many lawful matches."""
    seen = set()
    for seed in range(count):
        setup, result, events = fixture.quick(seed)
        umpire = Umpire(setup)
        for team in setup["sides"]:
            assert_legal(team)
        for event in map(dict, events):
            kind = event.pop("kind")
            getattr(umpire, f"on_{kind}")(**event)
            seen.add(kind)
        home, away = umpire.score
        assert (result["score"], umpire.turns) == ((home, away), 32)
        assert result["winner"] == ("home" if home > away else "away" if away > home else "draw")
    return seen


def test_event_sheets_keep_the_rules(desk_of):
    every_kind = {name.removeprefix("on_") for name in vars(Umpire) if name.startswith("on_")}
    assert umpired(MatchSetup(desk_of("goblins")), 200) == every_kind


@pytest.mark.parametrize(
    ("options", "teams", "absent"),
    [
        ({"home_list": "night", "thumpers": "block"}, [], "swing"),
        ({"home_list": "common", "away_list": "common"}, [], "spell"),
        ({"home_list": "forest", "away_list": "forest", "shamans": "ours"}, [], "pint"),
        ({}, ["gutter_gits", "moon_lickers"], "bolt"),
        ({"away_list": "common"}, ["web_wasters"], "net"),
    ],
)
def test_options_and_given_teams_keep_the_rules(desk_of, options, teams, absent):
    seen = umpired(MatchSetup(desk_of("goblins"), options, teams), 20)
    assert "touchdown" in seen
    assert absent not in seen


def test_the_log_names_each_scorer_and_whose_armour_is_rolled(desk_of):
    fixture, scored = MatchSetup(desk_of("goblins")), 0
    for seed in range(30):
        played = fixture.play(seed)
        names = [p["name"] for team in played.setup["sides"] for p in team["players"]]
        text = " ".join(line for _, lines in played.log for line in lines)
        told = re.findall(r"TOUCHDOWN! (\w+) .*? it is (\d+)–(\d+)", text)
        assert [it[0] for it in told] == [names[it["by"]] for it in played.events if it["kind"] == "touchdown"]
        assert tuple(map(int, told[-1][1:] if told else "00")) == played.result["score"]
        assert not re.search(r"(?<!'s )armour \d", text)
        scored += len(told)
    assert scored > 60


@pytest.mark.parametrize(("to_reserves", "returns"), [("no", True), ("yes", False)])
def test_beer_puts_a_goblin_back_in_the_same_drive_unless_a_house_rule_says_not(desk_of, to_reserves, returns):
    fixture = MatchSetup(desk_of("goblins", f"goblins.beer_to_reserves={to_reserves}"), {"home_list": "night"})
    dosed, acted = set(), 0
    for event in (it for seed in range(40) for it in fixture.quick(seed)[2]):
        if event["kind"] == "line_up":
            dosed = set()
        dosed |= {event["who"]} if event["kind"] == "pint" else set()
        acted += event["kind"] == "block" and event["by"] in dosed
    assert bool(acted) == returns


def test_squads_too_large_for_the_table_of_names_still_share_none(desk_of):
    desk = desk_of("goblins", "goblins.squad_limit=30", "goblins.on_pitch=20", "goblins.budget=3000000")
    names = [p["name"] for team in MatchSetup(desk).quick(0)[0]["sides"] for p in team["players"]]
    assert len(set(names)) == len(names) > 36


def test_each_list_has_a_ready_made_team(desk_of):
    desk = desk_of("goblins")
    spent = {desk.team(name)["list"]: desk.team(name)["spent"] for name in desk.game.teams}
    assert spent == {"Goblins": 1_000_000, "Night Goblins": 1_000_000, "Forest Goblins": 1_000_000}


FIGURES = "movement: 5, strength: 3, agility: 3, armour: 9"


def breaches(file):
    """What is wrong with the team in a file: the text at each place, and the message."""
    with pytest.raises(ContentError) as raised:
        ResolvedProject(open_project(bundled.CONTENT / "goblins", house=[file])).game("goblins").block("mine")
    lines = file.read_text("utf-8").split("\n")
    return [(lines[where.line - 1][where.column - 1 :], message) for where, message in raised.value.problems]


@pytest.fixture
def team_file(make_project):
    """A team of some Goblins and then the given players, who are named P0, P1 and so on."""

    def write(roster, players, fields="", goblins=11):
        lines = ["game: goblins", "title: Mine", "teams:", "  mine:", f"    roster: {roster}", "    name: Mine"]
        lines += [f"    fields: {{{fields}}}", "    players:"]
        lines += [f"      - {{name: G{i}, position: Goblin}}" for i in range(goblins)]
        lines += [f"      - {{name: P{i}, position: {it}}}" for i, it in enumerate(players)]
        return make_project({"mine.yaml": "\n".join(lines)}) / "mine.yaml"

    return write


@pytest.mark.parametrize(
    ("team", "culprit", "remedy"),
    [
        (("forest_team", ["Spider Rider"] * 3), "name: P2", "at most 2 Spider Riders"),
        (("forest_team", ["Gigantic Spider Rider"] * 2), "name: P1", "at most 1 Gigantic Spider Rider."),
        (("night_team", ["Netter"]), "name: P0", "Add a Thumper"),
        (("night_team", ["Thumper"]), "name: P0", "Add a Netter"),
        (("night_team", [], "rerolls: 8"), "mine", "10,000 over budget"),
        (("forest_team", ["Black Orc"]), "name: P0", "Forest Goblins cannot hire"),
        (("night_team", [f"Orc, price: 50000, {FIGURES}"]), "name: P0", "Troll, Black Orc"),
        (("goblin_team", ["Wolf Rider"]), "name: P0", "Goblins cannot hire"),
        (("goblin_team", ["Troll"]), "name: P0", "Give P0 a price"),
        (("goblin_team", ["Goblin, price: 5"]), "name: P0", "Remove his price"),
        (("goblin_team", [], "", 10), "mine", "Add 1 more"),
        (("goblin_team", ["Goblin"], "", 16), "name: P0", "Drop 1"),
    ],
)
def test_roster_mistakes_are_reported_at_their_line(team_file, team, culprit, remedy):
    [(line, message)] = breaches(team_file(*team))
    assert line.startswith(culprit)
    assert remedy in message


@pytest.mark.parametrize(("league", "costs"), [("open", [50_000, 100_000]), ("Stunty", [100_000, 100_000])])
def test_a_stunty_league_doubles_an_orc_but_not_a_troll(team_file, league, costs):
    allies = [f"Orc, price: 50000, {FIGURES}", f"Troll, price: 100000, {FIGURES}"]
    project = open_project(bundled.CONTENT / "goblins", house=[team_file("goblin_team", allies, f"league: {league}")])
    assert [p["cost"] for p in ResolvedProject(project).game("goblins").team("mine")["players"][-2:]] == costs


def test_an_ally_who_is_too_dear_for_a_stunty_league_is_named(team_file):
    file = team_file("goblin_team", [f"Orc, price: 50000, {FIGURES}"], "league: Stunty, rerolls: 8")
    (_, budget), (line, message) = breaches(file)
    assert "30,000 over budget" in budget
    assert line.startswith("name: P0")
    assert "costs 100,000, not 50,000" in message


@pytest.mark.parametrize(
    ("player", "value"),
    [
        ('Goblin, extra_skills: "Block, Sidestep"', 80_000),
        ('Goblin, extra_skills: "block and Side Step; BLOCK,"', 80_000),
        ("Goblin, extra_skills: Dodge", 40_000),
        ("Goblin, extra_skills: none", 40_000),
        ("Goblin, strength: 3, movement: 4", 70_000),
        (f"Troll, price: 100000, {FIGURES}, extra_skills: Mighty Blow", 100_000),
    ],
)
def test_what_a_player_has_gained_raises_his_value_but_not_his_cost(team_file, player, value):
    project = open_project(bundled.CONTENT / "goblins", house=[team_file("goblin_team", [player])])
    team = ResolvedProject(project).game("goblins").team("mine")
    veteran = team["players"][-1]
    assert (veteran["value"], veteran["cost"]) == (value, 100_000 if "Troll" in player else 40_000)
    assert team["worth"] - team["spent"] == value - veteran["cost"]


def test_goblins_rolled_on_any_list_bring_what_an_option_needs(desk_of):
    fixture = MatchSetup(desk_of("goblins"), {"thumpers": "block", "shamans": "ours"}, ["gutter_gits"])
    aways = [fixture.quick(seed)[0]["sides"][1] for seed in range(20)]
    assert {(team["list"], team["wizard"]) for team in aways} == {("Night Goblins", "yes")}
