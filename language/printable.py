def printable(text: str) -> str:
    """Fit for either database and for XML, which cannot hold every character that a model can write."""
    return "".join(sign if sign.isprintable() or sign == "\n" else " " for sign in text)
