"""The link: keeping it, ending it, and getting it from a host with no display."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from tests.screen.games import teams
from tests.screen.visitors import PATIENCE, PHONE
from tests.table import Evening, trivia_setup
from voicehost.cli.main import main
from voicehost.screen import door
from voicehost.store.link import Link, LinkFile
from voicehost.voice.reading import readable


def test_the_link_outlasts_the_host_and_is_its_owners_alone(serve, home):
    first = serve(home=home)
    first.screen.close()
    assert serve(home=home).url == first.url
    assert (home / "screen.json").stat().st_mode & 0o077 == 0


def test_a_stored_link_of_version_1_opens(home):
    shutil.copy(Path(__file__).parents[1] / "fixtures/screen-1.json", home / "screen.json")
    assert LinkFile(home).link == Link("abcdefghjkmnpqrstuvw", 8080, lan=True)


def test_a_new_link_ends_the_old_one_during_a_game(serve, visit, home, capsys):
    served = serve(teams(), home=home)
    phone, visitor = served.phone("Al"), visit(served.url + "phone", PHONE).sit_as("Bo")
    assert main(["link", "--new"]) == 0
    new = re.search(r"Screen: http://[^/]+(\S+)", capsys.readouterr().out)[1]
    assert (served.get(served.path).status, served.get(new).status) == (403, 200)
    phone.send(do="tap", text="undo")
    with pytest.raises(ConnectionClosed, match="link has ended"):
        phone.until(lambda state: False)
    expect(visitor.page.get_by_role("status")).to_contain_text("This link has ended")
    assert served.posted.empty()


def test_there_is_no_link_before_there_has_been_a_screen(capsys):
    assert main(["link"]) == 1
    assert 'screen = "lan"' in capsys.readouterr().err


def test_a_spoken_code_lets_a_phone_in(serve, visit):
    served = serve(lan=True)
    served.follow(Evening.playing(trivia_setup(), phones=True, invite=served.screen.invite))
    said = served.game.say("what's the link")
    assert f":{served.port}." in said
    phone = visit(served.origin, PHONE)
    assert phone.violations() == []
    phone.page.get_by_role("textbox").fill(re.search(r"code is ([\d, ]+)", said)[1])
    phone.button("Join").click()
    phone.sit_as("Al")
    assert phone.page.url == served.url + "phone"


def test_an_address_is_read_out_digit_by_digit():
    assert (
        readable("Go to 10.0.1.25:8080.")
        == "Go to one zero, dot zero, dot one, dot two five, colon eight zero eight zero."
    )


def test_a_sleeping_host_gives_its_link_or_says_why_it_has_none(home):
    for invite, words in ((None, "set screen to lan"), (lambda: ("pi.local:80", "42"), "4, 2")):
        assert words in Evening.greeted(home, appliance=True, phones=True, invite=invite).say("what's the link")


def test_a_code_lasts_two_minutes_and_five_tries():
    times = [0]
    entrance = door.Door(lambda: times[-1])

    def lets_in(code):
        return entrance.knock(code, "/link").status_code == 303

    assert not lets_in("")
    old, code = entrance.new_code(), entrance.new_code()
    assert [lets_in(each) for each in (old + "0", "x", "\u0663", "1", code, code, "2", code)] == [
        0,
        0,
        0,
        0,
        1,
        1,
        0,
        0,
    ]
    code = entrance.new_code()
    for seconds, is_good in ((119, True), (121, False)):
        times.append(seconds)
        assert lets_in(code) == is_good


def test_a_phone_on_another_network_stack_scans_the_code_and_answers():
    command = ["unshare", "--net", "--map-root-user", sys.executable, "-m", "tests.screen.home_network"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=3 * PATIENCE, check=False)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert re.fullmatch(r"http://192\.168\.77\.1:8080/\w{20}/phone", found.pop("scanned"))
    assert found == {"page": 200, "without the token": 403, "verdict": "wrong"}
