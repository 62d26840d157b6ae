"""Keeping an answer out of sight. The key is on the page, so this is no encryption."""

import json
import zlib
from base64 import b64encode


def seal(content: object, key: str) -> str:
    """`static/unseal.js` is the reverse. The key begins with eight hexadecimal digits."""
    packed = bytearray(zlib.compress(json.dumps(content, separators=(",", ":")).encode()))
    state = int(key[:8], 16)
    for index in range(len(packed)):
        state = (state * 1664525 + 1013904223) % 2**32
        packed[index] ^= state >> 24
    return b64encode(packed).decode()
