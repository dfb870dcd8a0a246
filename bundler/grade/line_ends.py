"""Line ends as a judge has them."""

import os


def end_line(text: bytes) -> bytes:
    return text + b"\n" if text and not text.endswith(b"\n") else text


def with_lf(text: bytes) -> bytes:
    return text if os.linesep == "\n" else text.replace(b"\r\n", b"\n")
