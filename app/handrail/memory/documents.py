"""Document memory: the passages of the packs' documents, found by keyword and by meaning together."""

import math
import sqlite3
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import numpy as np

from handrail.documents.blocks import width
from handrail.documents.relevance import Query, Vectors, centre, embedded_texts, relevance
from handrail.documents.terms import terms
from handrail.errors import HandrailError
from handrail.memory.chroma import Embed, Result, VectorCache
from handrail.memory.passage_store import PassageStore
from handrail.routines.pack import Pack

_BATCH_WIDTH = 900
"""About a quarter of a second of embedding."""
_BATCH_PASSAGES = 100
_SMALL_BACKLOG = 120
"""Up to this many passages are embedded before a search; with more, only the best keyword hits are."""
_CANDIDATES = 40
_EMBEDDED_ON_DEMAND = 12
_MOST_WORDS = 96


@dataclass(frozen=True)
class Found:
    pack: str
    source: str
    """The path inside `docs/`."""
    place: str
    """The headings above it, or its page. Empty in a document that has neither."""
    text: str
    heading: str = ""
    before: str = field(default="", compare=False)
    after: str = field(default="", compare=False)
    """Its neighbours under the same heading."""
    rarity: Mapping[str, float] = field(default_factory=dict, compare=False, repr=False)
    """For each of the query's terms: 0 if every passage searched holds it, and 1 if none does."""
    vectors: Vectors | None = field(default=None, compare=False, repr=False)
    """Of its statements, so that they need not be embedded again."""


class DocumentMemory:
    """A cache of the packs' `docs/`. Only one process may open a folder."""

    def __init__(self, folder: Path, embedder_id: str, embed: Embed) -> None:
        self._embed = embed
        self._store = PassageStore(folder / "passages.db", embedder_id)
        self._cache = VectorCache(folder / "chroma", "passages")
        self._packs: Sequence[Pack] = ()
        self._digests: dict[str, str] | None = None
        self._owners: dict[str, str] = {}
        self._sizes: Counter[str] = Counter()
        self._backlog: dict[str, None] | None = None
        """The keys that Chroma lacks; None until it has been asked."""

    def hold(self, packs: Sequence[Pack]) -> None:
        """Makes the index hold exactly these packs' documents. It embeds nothing."""
        digests = {pack.manifest.id: pack.digest for pack in packs if pack.documents}
        if digests != self._digests:
            self._packs, self._digests = list(packs), None
            self._mending(self._read_packs)
            self._digests = digests

    def index_some(self) -> tuple[int, int]:
        """Embeds one small batch. Returns how many passages are done, and how many there are."""
        left = self._mending(self._index_batch) if self._owners and self._backlog != {} else 0
        return len(self._owners) - left, len(self._owners)

    def search(self, query: str, packs: Collection[str] | None = None, limit: int = 40) -> list[Found]:
        """The best passages, best first, whether or not they answer."""
        chosen = [pack for pack in self._sizes if packs is None or pack in packs]
        if not chosen or limit < 1 or not query.strip():
            return []
        return self._mending(lambda: self._search(query, chosen, limit))

    def close(self) -> None:
        self._cache.close()
        self._store.close()

    def _read_packs(self) -> None:
        self._owners, self._sizes, self._backlog = {}, Counter(), None
        documents = {
            (pack.manifest.id, name): data for pack in self._packs for name, data in pack.documents.items()
        }
        if documents:
            self._store.hold(documents)
            self._owners = self._store.keys()
            self._sizes = Counter(self._owners.values())
        else:
            self._store.discard()
            self._cache.discard()

    def _unindexed(self) -> dict[str, None]:
        if self._backlog is None:
            stored = self._cache.keep_only(self._store.embedded())
            self._backlog = {key: None for key in self._owners if key not in stored}
        return self._backlog

    def _index_batch(self) -> int:
        keys = list(islice(self._unindexed(), _BATCH_PASSAGES))
        batch = list(self._store.vectors(keys))
        if not batch:
            passages, room = self._store.with_keys(keys), _BATCH_WIDTH
            while keys and room > 0:
                batch.append(keys.pop(0))
                room -= width(passages[batch[-1]].passage.text) + 40
        self._index(batch)
        return len(self._unindexed())

    def _index(self, keys: list[str]) -> None:
        if not keys:
            return
        embedded = self._store.vectors(keys)
        new = self._store.with_keys(key for key in keys if key not in embedded)
        self._store.keep_vectors(
            {
                key: self._embed(embedded_texts(each.passage.heading, each.passage.text))
                for key, each in new.items()
            }
        )
        vectors = self._store.vectors(keys)
        self._cache.collection.add(
            keys,
            embeddings=[centre(vectors[key]) for key in keys],
            metadatas=[{"pack": self._owners[key]} for key in keys],
        )
        for key in keys:
            del self._unindexed()[key]

    def _search(self, text: str, packs: list[str], limit: int) -> list[Found]:
        words = list(dict.fromkeys(terms(text)))[:_MOST_WORDS]
        count = max(_CANDIDATES, limit)
        by_keyword = self._store.matching(words, packs, count)
        self._catch_up(packs, by_keyword[:_EMBEDDED_ON_DEMAND])
        query = Query(text, np.array(self._embed([text])[0], np.float32), self._rarity(words, packs))
        vectors = self._store.vectors([*by_keyword, *self._nearest(query.vector.tolist(), packs, count)])
        ranked = []
        for key, each in self._store.with_keys(vectors).items():
            heading, place, passage = each.passage.heading, each.passage.place, each.passage.text
            found = Found(
                each.pack,
                each.source,
                place,
                passage,
                heading,
                each.before,
                each.after,
                query.rarity,
                vectors[key],
            )
            ranked.append((max(relevance(query, heading, passage, vectors[key])), found))
        return [found for _, found in sorted(ranked, key=lambda pair: -pair[0])[:limit]]

    def _catch_up(self, packs: list[str], best_by_keyword: list[str]) -> None:
        backlog = self._unindexed()
        waiting = list(islice((key for key in backlog if self._owners[key] in packs), _SMALL_BACKLOG + 1))
        if len(waiting) > _SMALL_BACKLOG:
            waiting = [key for key in best_by_keyword if key in backlog]
        self._index(waiting)

    def _rarity(self, words: list[str], packs: list[str]) -> dict[str, float]:
        everywhere = math.log(2 + sum(self._sizes[pack] for pack in packs))
        counts = {word: self._store.count_holding(word, packs) for word in words}
        return {word: max(0, 1 - math.log1p(count) / everywhere) for word, count in counts.items()}

    def _nearest(self, vector: list[float], packs: list[str], count: int) -> list[str]:
        where = {"pack": {"$in": packs}} if len(packs) < len(self._sizes) else None
        found = self._cache.collection.query([vector], n_results=count, where=where, include=[])
        return list(found["ids"][0])

    def _mending(self, action: Callable[[], Result]) -> Result:
        def with_sound_store() -> Result:
            try:
                return action()
            except sqlite3.Error:
                self._store.discard()
            try:
                self._read_packs()
                return action()
            except sqlite3.Error as error:
                raise HandrailError(
                    f"The index in {self._store.path} can't be built ({error}). "
                    "Check that the disk has free space."
                ) from None

        return self._cache.rebuilding_once(with_sound_store, self._read_packs)
