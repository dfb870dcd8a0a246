"""queue, for a program with one thread. Python would wait for ever where `get` here raises."""

import heapq
from collections import deque
from typing import Any


class Queue:
    def __init__(self) -> None:
        self.queue: Any = deque()

    def put(self, item: Any) -> None:
        self.queue.append(item)

    def get(self) -> Any:
        return self.queue.popleft()

    def empty(self) -> bool:
        return not self.queue

    def qsize(self) -> int:
        return len(self.queue)


class LifoQueue(Queue):
    def __init__(self) -> None:
        self.queue = []

    def get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(LifoQueue):
    def put(self, item: Any) -> None:
        heapq.heappush(self.queue, item)

    def get(self) -> Any:
        return heapq.heappop(self.queue)
