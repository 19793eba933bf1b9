"""A card's picture, with nothing left in it but what is drawn."""

import io
from pathlib import Path

from voicehost.screen.drawings import clean_drawing

SVG = "image/svg+xml"
LARGEST_DRAWING = 5_000_000
LARGEST_PHOTO = (1600, 1600)
PHOTO_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


class UnshowablePicture(Exception):
    """The page then shows the picture's description instead. The message is for the deck's author."""


def clean_picture(file: Path) -> tuple[bytes, str]:
    """The content to serve, and its media type."""
    try:
        if file.suffix.lower() != ".svg":
            return _clean_photo(file)
        if file.stat().st_size > LARGEST_DRAWING:
            raise UnshowablePicture("An SVG may be at most 5 MB.")
        return clean_drawing(file.read_bytes()), SVG
    except ImportError as error:
        raise UnshowablePicture("Photos need an optional part: run `pip install 'voicehost[screen]'`.") from error
    except (OSError, ValueError, SyntaxError, LookupError, RecursionError) as error:
        raise UnshowablePicture(
            "It is damaged, or of another kind than its name says. Save it again as PNG."
        ) from error


def _clean_photo(file: Path) -> tuple[bytes, str]:
    """Only the pixels are copied: a photo's caption and place could give the answer away."""
    from PIL import Image, ImageOps  # the extra "screen"

    try:
        with Image.open(file, formats=PHOTO_FORMATS) as photo:
            kind, mode = ("png", "RGBA") if photo.has_transparency_data else ("jpeg", "RGB")
            photo.thumbnail(LARGEST_PHOTO)
            pixels = ImageOps.exif_transpose(photo).convert(mode)
    except Image.DecompressionBombError as error:
        raise UnshowablePicture("It has too many pixels. Save a smaller copy.") from error
    content = io.BytesIO()
    Image.frombytes(mode, pixels.size, pixels.tobytes()).save(content, kind, quality=90)
    return content.getvalue(), f"image/{kind}"
