import time
from io import BytesIO

import jwt
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

SECRET = "an-identity-secret-of-sufficient-length"


@pytest.fixture(autouse=True)
def own_media(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path


@pytest.fixture
def signed_chat(start_chat, settings):
    settings.IDENTITY_SECRET = SECRET

    def start(sub, email=""):
        return start_chat(identity=jwt.encode({"sub": sub, "email": email, "exp": time.time() + 60}, SECRET))

    return start


@pytest.fixture
def send_photo():
    def send(chat):
        Image.new("RGB", (8, 8), "red").save(picture := BytesIO(), "JPEG")
        body = {"photo": SimpleUploadedFile("photo.jpg", picture.getvalue())}
        assert chat.client.post(chat.url + "photos/", body, headers=chat.headers).status_code == 202

    return send
