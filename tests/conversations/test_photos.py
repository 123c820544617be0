from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import ExifTags, Image

from conversations.models import Message
from conversations.photos import cleaned_photo
from conversations.tasks import answer_message


def picture(size=(40, 20), kind="JPEG", mode="RGB", **options):
    encoded = BytesIO()
    Image.new(mode, size).save(encoded, kind, **options)
    return encoded.getvalue()


def upload(chat, content, **fields):
    body = {"photo": SimpleUploadedFile("photo.jpg", content), **fields}
    return chat.client.post(chat.url + "photos/", body, headers=chat.headers)


def test_a_photo_is_turned_upright_and_loses_its_metadata(start_chat, client):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "private"
    chat = start_chat()
    sent = upload(chat, picture(exif=exif, comment="private"), client_id="a").json()["id"]
    assert upload(chat, picture(), client_id="a").json()["id"] == sent

    served = client.get(chat.read()["messages"][0]["photo"], headers={**chat.headers, "Accept": "image/*"})
    assert Image.open(BytesIO(served.content)).size == (20, 40)
    assert b"private" not in served.content

    answer_message(chat.id, sent)
    assert [message["author"] for message in chat.read(after=sent)["messages"]] == ["bot"]


def test_a_photo_is_served_only_to_its_conversation_and_to_staff(
    start_chat, client, admin_user, django_user_model
):
    chat, other = start_chat(), start_chat()
    sent = upload(chat, picture(kind="PNG", mode="P")).json()["id"]
    for_staff = reverse("staff_photo", args=[sent])

    assert client.get(f"{chat.url}photos/{sent}/").status_code == 401
    assert client.get(f"{other.url}photos/{sent}/", headers=other.headers).status_code == 404
    assert client.get(for_staff).status_code == 302
    client.force_login(django_user_model.objects.create(username="editor", is_staff=True))
    assert client.get(for_staff).status_code == 403
    client.force_login(admin_user)
    assert client.get(for_staff).headers["Content-Type"] == "image/jpeg"


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a readable"),
        (lambda: picture(kind="GIF"), "not a readable"),
        (lambda: picture((400, 400))[:900], "not a readable"),
        (lambda: picture((5000, 5000), "PNG", "1"), "megapixels"),
        (lambda: picture() + bytes(10 * 2**20), "10 MB"),
    ],
    ids=["svg", "gif", "cut off", "too many pixels", "too many bytes"],
)
def test_what_is_no_usable_photo_is_refused_with_the_reason(start_chat, make, says):
    refused = upload(start_chat(), make())
    assert refused.status_code == 400
    assert says in refused.json()["photo"][0]
    assert not Message.objects.exists()


@pytest.mark.parametrize(
    ("size", "stored"),
    [
        ((4000, 3000), (1600, 1200)),
        ((8160, 6144), (1600, 1204)),
        ((16000, 3000), (5163, 968)),
        ((1170, 9750), (774, 6450)),
        ((40000, 1), (16000, 1)),
    ],
)
def test_a_picture_of_any_shape_is_taken_and_stays_readable(size, stored):
    photo = cleaned_photo(SimpleUploadedFile("photo.jpg", picture(size, mode="L")))
    assert Image.open(photo).size == pytest.approx(stored, abs=5)
