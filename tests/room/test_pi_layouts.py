"""Real PortAudio, on ALSA devices that are laid out as a Raspberry Pi's are."""

from contextlib import closing

import pytest

from tests.room.conftest import Table
from tests.soundcard import wait_until
from voicehost.audio.devices.microphone import Microphone
from voicehost.audio.devices.speaker import Speaker
from voicehost.core.inputs import Trouble

PLAYS, HEARS, BOTH = "type asym playback.pcm { type null }", "type asym capture.pcm { type null }", "type null"
SOCKET, HDMI, SPEAKER, MIC = "bcm2835_Headphones", "vc4_hdmi_0", "UACDemo_USB_Audio", "USB_PnP_Sound_Device"
PI_4 = {SOCKET: PLAYS, HDMI: PLAYS}
NO_DISPLAY = {"default": "type hw card 31"}  # it will not open


@pytest.fixture
def lay_out(tmp_path, monkeypatch):
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "asound.conf"))

    def lay_out(cards):
        (tmp_path / "new").write_text("".join(f"pcm.{name} {{ {kind} }}\n" for name, kind in cards.items()))
        (tmp_path / "new").replace(tmp_path / "asound.conf")

    return lay_out


@pytest.mark.parametrize(
    ("cards", "microphone", "speaker"),
    [
        pytest.param({**NO_DISPLAY, **PI_4, MIC: HEARS, SPEAKER: PLAYS}, MIC, SPEAKER, id="Lite, with no display"),
        pytest.param({"default": PLAYS, **PI_4, MIC: HEARS, SPEAKER: PLAYS}, MIC, SPEAKER, id="Lite, with a display"),
        pytest.param({**NO_DISPLAY, MIC: BOTH, SPEAKER: PLAYS}, MIC, SPEAKER, id="a microphone with its own socket"),
        pytest.param({**NO_DISPLAY, **PI_4, MIC: BOTH}, MIC, MIC, id="a speakerphone"),
        pytest.param({**NO_DISPLAY, **PI_4, MIC: HEARS}, MIC, SOCKET, id="a speaker in the socket"),
        pytest.param({"default": BOTH, "pipewire": BOTH, MIC: BOTH}, "pipewire", "pipewire", id="desktop 12"),
        pytest.param({"default": PLAYS, **PI_4, MIC: HEARS, "pulse": BOTH}, "pulse", "pulse", id="desktop 13"),
    ],
)
def test_the_right_devices_are_opened(lay_out, cards, microphone, speaker):
    lay_out(cards)
    with closing(Microphone("", lambda working: None)) as hearing:
        assert hearing.opened.name == microphone
    with closing(Speaker("", lambda working: None, beside=microphone)) as speaking:
        assert speaking.opened.name == speaker


@pytest.mark.parametrize(("wanted", "late"), [("", SPEAKER), ("hdmi", HDMI)])
def test_the_host_goes_over_to_the_speaker_that_it_prefers_when_that_comes(lay_out, wanted, late):
    lay_out({**NO_DISPLAY, SOCKET: PLAYS})
    with closing(Speaker(wanted, lambda working: None, or_any=True)) as speaker:
        assert speaker.opened.name == SOCKET
        lay_out({**NO_DISPLAY, SOCKET: PLAYS, late: PLAYS})
        wait_until(lambda: speaker.working and speaker.opened.name == late, "the change")


@pytest.mark.parametrize(("socket_leads_to", "kept"), [("room", SOCKET), ("headphones", SPEAKER)])
def test_a_greeting_that_never_comes_back_is_tried_on_the_next_speaker(
    real_models, sound_card, lay_out, socket_leads_to, kept
):
    def card(way, end):
        return f'type asym {way}.pcm {{ type pulse device "{end}" }}'

    speakers = {SPEAKER: card("playback", "headphones"), SOCKET: card("playback", socket_leads_to)}
    lay_out({**NO_DISPLAY, MIC: card("capture", "room.monitor"), **speakers})
    table = Table(sound_card)
    with closing(table.room):
        table.ask("Hello, and welcome! Which game shall we play?")
        assert table.room._speaker.opened.name == kept
        assert not [news for news in table.posts(Trouble) if "speaker" in news.text]
        if kept == SOCKET:
            assert table.reply("yes") == "yes"
