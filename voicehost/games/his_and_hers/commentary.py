"""The score, the colour and the recap of His and Hers."""

from itertools import groupby

from voicehost.dialogue.script import Script
from voicehost.engine.happenings import Happenings
from voicehost.english.wording import counted
from voicehost.games.his_and_hers.moves import Advanced, EnteredZone, Role, TeamJudged
from voicehost.games.his_and_hers.rules import HisAndHers, Team

STREAKS = (4, 7, 10)
FAR_BEHIND = 8
CLOSE = 4
STAGES = 4  # of the track, at each of which a team hears how far it has to go


def progress(script: Script, state: HisAndHers, move: Advanced | EnteredZone, story: Happenings) -> None:
    if isinstance(move, EnteredZone):
        script.say("entered zone", team=move.team)
        script.explain("zone")
        if state.strict_orange and state.hand and move.team in state.hand.entered_early:
            script.explain("strict orange")
        if state.both_in_zone:
            script.explain("both in zone")
        return
    *earlier, lead = _leads(state, move.team, story)
    before = next((h.place for h in story[::-1] if isinstance(h, Advanced) and h.team == move.team and h != move), 0)
    if lead > 0 and earlier[-1] <= 0:
        script.say("took the lead", team=move.team)
    else:
        script.say("ahead" if lead > 0 else "behind" if lead else "drew level", team=move.team, gap=abs(lead))
    left = state.zone - move.place
    if left <= CLOSE or STAGES * move.place // state.zone > STAGES * before // state.zone:
        script.say("left to go", count=left)
    if lead > 0 and _worst_since_leading(earlier) >= FAR_BEHIND:
        script.say("comeback")
    elif (streak := _runs(move.team, story)[-1]) in STREAKS:
        script.say("streak", count=streak)


def changes(script: Script, before: HisAndHers, state: HisAndHers) -> None:
    for team in state.teams:
        if team.place != before.place[team.name]:
            phrase = {0: "at start", state.zone: "in zone"}.get(team.place, "to go")
            script.say(phrase, team=team.name, spaces=_to_go(state, team))


def score(script: Script, state: HisAndHers) -> None:
    behind, ahead = sorted(state.teams, key=lambda team: team.place)
    if state.winner:
        script.say("team wins", team=state.winner)
    elif state.both_in_zone:
        script.say("both in zone")
    elif ahead.place == behind.place:
        script.say("level", spaces=_to_go(state, ahead))
    else:
        script.say("lead", team=ahead.name, spaces=counted(ahead.place - behind.place, "space"))
        for team in (ahead, behind):
            script.say("in zone" if team.place == state.zone else "to go", team=team.name, spaces=_to_go(state, team))


def recap(script: Script, state: HisAndHers, story: Happenings) -> None:
    script.say("team wins", team=state.winner)
    leads = _leads(state, state.winner, story)
    if -min(leads) >= FAR_BEHIND:
        script.say("won comeback", spaces=counted(-min(leads), "space"))
    elif leads[-1] <= CLOSE:
        script.say("won close")
    for team in sorted(state.teams, key=lambda team: team.name != state.winner):
        right = [verdict for verdict in _verdicts(team.name, story) if verdict.right]
        steals = counted(sum(verdict.role is Role.STEAL for verdict in right), "steal")
        script.say("team recap", team=team.name, right=len(right) or "none", steals=steals)
    run, name = max((max(_runs(team.name, story)), team.name) for team in state.teams)
    if run >= STREAKS[0]:
        script.say("best streak", count=run, team=name)


def _to_go(state: HisAndHers, team: Team) -> str:
    return counted(state.zone - team.place, "space")


def _verdicts(team: str, story: Happenings) -> list[TeamJudged]:
    return [h for h in story if isinstance(h, TeamJudged) and h.by == team and h.right is not None]


def _runs(team: str, story: Happenings) -> list[int]:
    """The lengths of a team's runs of right answers, with a 0 for each run of wrong ones."""
    calls = (verdict.right for verdict in _verdicts(team, story))
    return [0, *(len(list(run)) if right else 0 for right, run in groupby(calls))]


def _leads(state: HisAndHers, team: str, story: Happenings) -> list[int]:
    """How far ahead a team was at the start and after each move."""
    places = dict.fromkeys(state.place, 0)
    leads = [0]
    for happening in story:
        if isinstance(happening, Advanced | EnteredZone):
            places[happening.team] = happening.place if isinstance(happening, Advanced) else state.zone
            leads.append(2 * places[team] - sum(places.values()))
    return leads


def _worst_since_leading(leads: list[int]) -> int:
    worst = 0
    for lead in leads:
        worst = 0 if lead > 0 else max(worst, -lead)
    return worst
