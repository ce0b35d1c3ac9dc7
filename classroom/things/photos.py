"""Turns an uploaded photo into a small JPEG that holds nothing but its pixels."""

import io
from typing import IO

from PIL import Image, ImageOps

from classroom.web.refusals import Refusal, TooLarge

MAX_BYTES = 20_000_000
MAX_PIXELS = 52_000_000
# Only a JPEG can be decoded at a fraction of its size, so the others are held to less.
MAX_DECODED_PIXELS = 16_000_000
SIDE = 640


def cleaned(file: IO[bytes], size: int) -> bytes:
    if size > MAX_BYTES:
        raise TooLarge("photo_too_large", f"A photo may have {MAX_BYTES // 10**6} MB.", "file")
    try:
        image = Image.open(file, formats=["JPEG", "PNG", "WEBP"])
        _require_pixels(image, MAX_PIXELS)
        image.draft(None, (SIDE, SIDE))
        _require_pixels(image, MAX_DECODED_PIXELS)
        small = ImageOps.exif_transpose(image)
        if small.mode == "I;16":  # converting would clip it to white
            small = small.point(lambda grey: grey / 256)
        small = small.convert("RGBA")
        small.thumbnail((SIDE, SIDE))
    except Image.DecompressionBombError:
        raise _too_many_pixels(MAX_PIXELS) from None
    except (OSError, ValueError, SyntaxError):
        message = "This is not a whole JPEG, PNG or WebP picture."
        raise Refusal("not_a_photo", message, "file") from None
    # A new image, so that no metadata can come along.
    paper, jpeg = Image.new("RGB", small.size, "white"), io.BytesIO()
    paper.paste(small, mask=small)
    paper.save(jpeg, "JPEG", quality=82, optimize=True)
    return jpeg.getvalue()


def _require_pixels(image: Image.Image, limit: int) -> None:
    if image.width * image.height > limit:
        raise _too_many_pixels(limit)


def _too_many_pixels(limit: int) -> Refusal:
    message = f"A picture of this kind may have {limit // 10**6} megapixels."
    return TooLarge("too_many_pixels", message, "file", limit=limit // 10**6)
