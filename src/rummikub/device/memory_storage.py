"""Stands in for IndexedDB in a browser that refuses to store anything."""

import json
from typing import Any, Literal, get_args

from rummikub.device.rows import StoreName


class MemoryStorage:
    """A `Storage` that lasts as long as the worker."""

    def __init__(self) -> None:
        self.stores: dict[StoreName, dict[str, Any]] = {name: {} for name in get_args(StoreName)}

    async def get(self, store: StoreName, key: str) -> str | None:
        return json.dumps(self.stores[store][key]) if key in self.stores[store] else None

    async def all(self, store: StoreName) -> str:
        return json.dumps(list(self.stores[store].values()))

    async def games(self, before: int | None, count: int) -> str:
        listed = [row for row in self.stores["games"].values() if row["serial"]]
        earlier = [row for row in listed if before is None or row["serial"] < before]
        return json.dumps(sorted(earlier, key=lambda row: -row["serial"])[:count])

    async def write(self, writes: str) -> Literal["stored", "conflict", "full"]:
        located = [
            (self.stores[one["store"]], one["row"].get("code") or one["row"]["key"], one)
            for one in json.loads(writes)
        ]
        for rows, key, write in located:
            if "follows" in write and rows.get(key, {}).get("revision") != write["follows"]:
                return "conflict"
        for rows, key, write in located:
            rows[key] = write["row"]
            if write.get("deletes"):
                del rows[key]
        return "stored"
