"""What a text wants, whatever thing it names.

To the encoder, "the kettle won't turn on" is close to "how do I descale a kettle?", since the thing
outweighs the rest. They differ along the line that leads from asking for advice to reporting a fault.
"""

from functools import cache

import numpy as np

from language.embeddings import Vectors, embed

# English serves every language that the encoder knows.
_ADVICE = (
    "how do I do it", "how to set it up", "is it possible", "where can I find it", "do you offer it",
    "how to look after it",
)  # fmt: skip
_FAULT = (
    "it is broken", "it doesn't work", "it stopped working", "it is leaking", "it cracked",
    "it won't turn on", "it makes a strange noise", "it fell apart",
)  # fmt: skip
_BUYING = (
    "how much is it", "do you sell it", "which one do you recommend", "what models do you have",
    "is it in stock",
)  # fmt: skip


@cache
def other_purposes() -> Vectors:
    """A unit vector for each way that leads off from asking for advice."""
    ways = np.array([embed(texts).mean(axis=0) for texts in (_FAULT, _BUYING)]) - embed(_ADVICE).mean(axis=0)
    return np.asarray(ways / np.linalg.norm(ways, axis=1, keepdims=True), np.float32)
