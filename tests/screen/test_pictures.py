import io
import sys
from xml.etree.ElementTree import fromstring

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from tests.screen.games import PICTURE, teams
from voicehost.screen.drawings import clean_drawing
from voicehost.screen.pictures import UnshowablePicture, clean_picture

TELLTALE = b"""<?xml version="1.0"?><?xml-stylesheet href="paris.css"?><!-- paris -->
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:paris="urn:paris"
     viewBox="0 0 9 9" onload="alert('paris')" aria-label="paris" paris:name="paris">paris
  <title>paris</title><desc>paris</desc><metadata><g>paris</g></metadata><script>alert("paris")</script>
  <style>/* paris */ .paris, .other { fill: #c00; background: url(paris.png) }</style>
  <linearGradient id="paris-sky"><stop offset="1" style="stop-color: blue"/></linearGradient>
  <a href="javascript:alert('paris')"><rect id="paris" class="paris" width="4" height="4"/>paris</a>
  <circle r="2" fill="url('#paris-sky')" stroke="url(paris.svg#x)"><set attributeName="href" to="paris"/></circle>
  <use xlink:href="#paris"/><use href="paris.svg#x"/><image href="paris.png"/>
  <text>paris</text><foreignObject><p>paris</p></foreignObject>
</svg>"""


def shapes(content):
    return [(shape.tag.rpartition("}")[2], shape.attrib) for shape in fromstring(content).iter()]


def test_a_drawing_keeps_its_shapes_and_colours_and_loses_its_words_and_scripts():
    content = clean_drawing(TELLTALE)
    assert b"paris" not in content
    assert shapes(content) == [
        ("svg", {"viewBox": "0 0 9 9"}),
        ("linearGradient", {"id": "n0"}),
        ("stop", {"offset": "1", "stop-color": "blue"}),
        ("g", {}),
        ("rect", {"id": "n1", "width": "4", "height": "4", "fill": "#c00"}),
        ("circle", {"r": "2", "fill": "url(#n0)"}),
        ("use", {"href": "#n1"}),
        ("use", {}),
    ]


def test_no_built_in_picture_loses_anything():
    pictures = list(PICTURE.parent.glob("*.svg"))
    assert pictures
    for picture in pictures:
        assert shapes(clean_picture(picture)[0]) == shapes(picture.read_bytes()), picture.name


def test_a_photo_is_turned_upright_and_loses_its_notes(tmp_path):
    notes = Image.Exif()
    notes.update({ExifTags.Base.ImageDescription: "paris", ExifTags.Base.Orientation: 6})
    Image.new("RGB", (40, 20)).save(tmp_path / "a.jpg", exif=notes, comment="paris")
    content, media_type = clean_picture(tmp_path / "a.jpg")
    assert b"paris" not in content
    assert (media_type, Image.open(io.BytesIO(content)).size) == ("image/jpeg", (20, 40))


def test_a_png_stays_see_through_and_loses_its_notes(tmp_path):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Title", "paris")
    Image.new("RGBA", (4, 4)).save(tmp_path / "a.png", pnginfo=notes)
    content, _ = clean_picture(tmp_path / "a.png")
    assert b"paris" not in content
    assert Image.open(io.BytesIO(content)).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("torn.svg", b"<svg"),
        ("page.svg", b"<html/>"),
        ("deep.svg", b"<svg>" + b"<g>" * 3000 + b"</g>" * 3000 + b"</svg>"),
        ("reaching.svg", b'<!DOCTYPE svg [<!ENTITY e SYSTEM "answers.txt">]><svg>&e;</svg>'),
        ("page.png", b"<html/>"),
        ("gone.png", None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_not_served(serve, tmp_path, name, content):
    if content:
        (tmp_path / name).write_bytes(content)
    served = serve(teams(picture=str(tmp_path / name)))
    assert served.get(f"{served.path}picture/{served.phone().state['picture']}").status == 404


def test_without_pillow_a_photo_is_not_served_as_it_came(tmp_path, monkeypatch):
    Image.new("RGB", (4, 4)).save(tmp_path / "a.png")
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(UnshowablePicture):
        clean_picture(tmp_path / "a.png")


def test_a_picture_is_served_under_a_blank_name_and_only_while_it_is_in_play(serve, tmp_path):
    (tmp_path / "paris.svg").write_bytes(TELLTALE)
    served = serve(teams(picture=str(tmp_path / "paris.svg")))
    phone = served.phone()
    path = f"{served.path}picture/{phone.state['picture']}"
    response = served.get(path)
    assert response.status == 200
    assert "sandbox" in response.headers["Content-Security-Policy"]
    assert "paris" not in f"{phone.traffic}{response.headers}{response.read()}"
    assert served.get(path.replace(served.path, "/")).status == 403
    served.follow(teams())
    phone.until(lambda state: not state["picture"])
    assert served.get(path).status == 404
