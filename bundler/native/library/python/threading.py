"""threading. The normaliser has checked that nothing runs beside a thread."""

from typing import Any

import cpkit


class Thread:
    def __init__(self, *, target: Any, args: Any = ()) -> None:
        self.target, self.args = target, args

    def start(self) -> None:
        try:
            self.target(*self.args)
        except SystemExit:
            pass
        except BaseException:
            cpkit.report_thread()

    def join(self) -> None:
        pass
