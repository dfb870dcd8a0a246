"""replay.py FILE: stand in for a solution by printing the file, whatever the interactor says."""

import os
import sys
import threading


def listen() -> None:
    while os.read(0, 1 << 16):
        pass


if __name__ == "__main__":
    threading.Thread(target=listen).start()
    with open(sys.argv[1], "rb") as said, open(1, "wb") as output:
        output.write(said.read())
