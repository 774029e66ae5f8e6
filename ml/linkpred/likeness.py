"""Each entity's most similar ones, by the cosine between tf-idf vectors: (entities, entities)."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from scipy import sparse
from sparse_dot_topn import sp_matmul_topn

from ml.linkpred.index import GraphIndex, marks

PEERS = 64
NAMESAKES = 32
COMMON = 1000  # a trait that more entities share says little, and costs their number squared
FIRST_IDEOGRAPH = "\u2e80"


def by_links(index: GraphIndex) -> sparse.csr_array:
    """An entity's traits are its (relation, tail) edges."""
    return _nearest(index.answers, PEERS)


@lru_cache(1)
def by_names(names: tuple[str, ...]) -> sparse.csr_array:
    codes: dict[str, int] = {}
    pairs = [
        (codes.setdefault(piece, len(codes)), entity)
        for entity, name in enumerate(names)
        for piece in dict.fromkeys(_pieces(name))
    ]
    traits, entities = np.array(pairs, np.int64).reshape(-1, 2).T
    return _nearest(marks(traits, entities, (len(codes) + 1, len(names))), NAMESAKES)


def _pieces(name: str) -> Iterator[str]:
    """Runs of three letters, or of one or two ideographs. A word with a digit is a code."""
    for word in name.casefold().replace("_", " ").split():
        if any(map(str.isdigit, word)):
            continue
        word, sizes = (f" {word} ", (3,)) if max(word) < FIRST_IDEOGRAPH else (word, (1, 2))
        yield from (word[at : at + n] for n in sizes for at in range(len(word) - n + 1))


def _nearest(traits: sparse.csr_array, count: int) -> sparse.csr_array:
    """`traits` marks the entities that have each."""
    traits, size = traits.copy(), traits.shape[1]
    holders = np.diff(traits.indptr)
    traits.data *= np.log1p(size / holders.clip(1)).repeat(holders)
    traits.data /= np.sqrt(np.bincount(traits.indices, traits.data**2))[traits.indices]
    rare = sparse.csr_matrix(traits[holders <= COMMON])
    likeness = sparse.csr_array(sp_matmul_topn(rare.T.tocsr(), rare, count + 1))
    likeness.data[likeness.indices == np.arange(size).repeat(np.diff(likeness.indptr))] = 0
    likeness.eliminate_zeros()
    return likeness
