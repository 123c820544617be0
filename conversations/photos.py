"""Customers' pictures are decoded and written anew, so only their pixels are kept."""

from io import BytesIO
from uuid import uuid4

from django.core.files import File
from django.core.files.base import ContentFile
from django.http import Http404, HttpResponse
from PIL import Image, ImageOps

from conversations.models import Message

MAX_BYTES = 10 * 2**20
FORMATS = ["JPEG", "PNG", "WEBP"]
# A "50-megapixel" camera makes up to 50.3.
MAX_PIXELS = 51_000_000
# JPEG is decoded already shrunk; the other formats take memory for every pixel.
MAX_DECODED_PIXELS = 20_000_000
STORED_LONG_SIDE = 1600
# A screenshot or a panorama keeps a longer side than that, so that its shorter one stays readable.
STORED_SHORT_SIDE = 1000
# A quarter of the decoded limit, so that any larger JPEG is decoded at half its size or less.
MAX_STORED_PIXELS = MAX_DECODED_PIXELS // 4
MAX_STORED_SIDE = 16_000
TOO_MANY_PIXELS = "A photo can have at most 50 megapixels, or 20 as PNG or WebP."


class BadPhoto(Exception):
    pass


def cleaned_photo(upload: "File[bytes]") -> "ContentFile[bytes]":
    if upload.size > MAX_BYTES:
        raise BadPhoto("A photo can be at most 10 MB.")
    try:
        pixels = _decoded(upload)
    except Image.DecompressionBombError as error:
        raise BadPhoto(TOO_MANY_PIXELS) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise BadPhoto("The file is not a readable JPEG, PNG or WebP picture.") from error
    clean, encoded = Image.new("RGB", pixels.size, "white"), BytesIO()
    clean.paste(pixels, mask=pixels)
    clean.save(encoded, "JPEG", quality=85)
    return ContentFile(encoded.getvalue(), name=f"{uuid4().hex}.jpg")


def photo_response(message: Message) -> HttpResponse:
    """Checking who asks is the caller's job."""
    if not message.photo or not message.photo.storage.exists(str(message.photo)):
        raise Http404
    with message.photo.open() as photo:
        return HttpResponse(photo.read(), content_type="image/jpeg", headers={"Cache-Control": "no-store"})


def _decoded(upload: "File[bytes]") -> Image.Image:
    with Image.open(upload, formats=FORMATS) as image:
        pixels, size = image.width * image.height, _stored_size(*image.size)
        image.draft(None, size)
        if pixels > MAX_PIXELS or image.width * image.height > MAX_DECODED_PIXELS:
            raise BadPhoto(TOO_MANY_PIXELS)
        image.thumbnail(size)
        return ImageOps.exif_transpose(image).convert("RGBA")


def _stored_size(width: int, height: int) -> tuple[int, int]:
    short, long = sorted((width, height))
    readable = max(STORED_LONG_SIDE / long, STORED_SHORT_SIDE / short)
    scale = min(1, readable, (MAX_STORED_PIXELS / (width * height)) ** 0.5, MAX_STORED_SIDE / long)
    return max(1, int(width * scale)), max(1, int(height * scale))
