import pytest

from voicehost.audio.devices.choosing import Device, Direction, candidates, lasting_name
from voicehost.core.errors import HostError

SOCKET, HDMI = "bcm2835 Headphones: -", "vc4-hdmi-0: MAI PCM i2s-hifi-0"
USB_SPEAKER, USB_MIC, YETI = (
    "UACDemoV1.0: USB Audio",
    "USB PnP Sound Device: Audio",
    "Yeti Stereo Microphone: USB Audio",
)


def devices(*names):
    """A star marks the system's default."""
    return [Device(index, name.rstrip("*"), 2, 48000, name.endswith("*")) for index, name in enumerate(names)]


@pytest.mark.parametrize(
    ("direction", "names", "best"),
    [
        (Direction.SPEAKER, [HDMI, SOCKET, USB_SPEAKER, "dmix", "default*"], USB_SPEAKER),
        (Direction.SPEAKER, [YETI, "sysdefault", HDMI, SOCKET], SOCKET),
        (Direction.SPEAKER, [HDMI, USB_SPEAKER, "pipewire", "default*"], "default"),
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
