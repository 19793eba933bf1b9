import pytest

from voicehost.audio.devices.choosing import Device, Direction, candidates, lasting_name, programs_holding
from voicehost.core.errors import HostError

SOCKET, HDMI = "bcm2835 Headphones: -", "vc4-hdmi-0: MAI PCM i2s-hifi-0"
USB_SPEAKER, USB_MIC, YETI = (
    "UACDemoV1.0: USB Audio",
    "USB PnP Sound Device: Audio",
    "Yeti Stereo Microphone: USB Audio",
)


def devices(*names):
    """A star marks the system's default."""
    is_alsa = not any(word in str(names) for word in ("MacBook", "Realtek"))
    return [Device(index, name.rstrip("*"), 2, 48000, name.endswith("*"), is_alsa) for index, name in enumerate(names)]


@pytest.mark.parametrize(
    ("direction", "names", "best"),
    [
        (Direction.SPEAKER, [HDMI, SOCKET, USB_SPEAKER, "dmix", "default*"], USB_SPEAKER),
        (Direction.SPEAKER, [YETI, "sysdefault", HDMI, SOCKET], SOCKET),
        (Direction.SPEAKER, [HDMI, USB_SPEAKER, "pipewire", "default*"], "pipewire"),
        (Direction.SPEAKER, [YETI, "Microsoft LifeChat: USB Audio", SOCKET], "Microsoft LifeChat: USB Audio"),
        (Direction.MICROPHONE, ["lavrate", USB_MIC, "default*"], USB_MIC),
        (Direction.MICROPHONE, ["USB Camera", "MacBook Air Microphone*"], "MacBook Air Microphone"),
        (Direction.MICROPHONE, ["Stereo Mix (Realtek)*", "Microphone (Realtek)"], "Microphone (Realtek)"),
    ],
)
def test_a_sensible_device_is_picked(direction, names, best):
    assert candidates(devices(*names), direction)[0].name == best


def test_a_name_outlasts_its_card_number():
    assert lasting_name(f"{USB_MIC} (hw:1,0)") == USB_MIC
    assert candidates(devices(YETI, USB_MIC), Direction.MICROPHONE, f"{USB_MIC} (hw:3,0)")[0].index == 1


def test_part_of_a_name_will_do_but_the_whole_name_wins():
    assert [device.name for device in candidates(devices(USB_MIC, YETI), Direction.MICROPHONE, "yeti")] == [YETI]
    assert [device.index for device in candidates(devices("sysdefault", "default"), Direction.SPEAKER, "default")] == [
        1
    ]


def test_no_device_at_all_is_one_clear_error():
    with pytest.raises(HostError, match=r"cannot find a microphone\. Plug one in"):
        candidates([], Direction.MICROPHONE, "yeti")


def test_a_busy_card_is_traced_to_the_program_that_has_it(tmp_path):
    files = {"asound/card1/pcm0c/sub0/status": "state: RUNNING\nowner_pid   : 42\n", "42/comm": "arecord\n"}
    for name, text in (files | {"asound/card1/pcm0p/sub0/status": "closed\n"}).items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    assert [programs_holding(direction, tmp_path) for direction in Direction] == [["arecord"], []]
