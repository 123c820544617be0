import time

import jwt

SECRET = "a long secret that only the tests' shop knows"


def open_chat(page, address):
    page.goto(address)
    page.locator(".launcher").click()


def write(page, text):
    page.locator(".composer textarea").fill(text)
    page.keyboard.press("Enter")


def bubbles(page, author):
    return page.locator(f".log .{author} .bubble")


def identity(sub, seconds=600):
    return jwt.encode({"sub": sub, "exp": int(time.time()) + seconds}, SECRET)
