"""Where a matrix has entries, and the plans that depend on that alone."""

import weakref
from collections.abc import Callable
from functools import cached_property
from math import prod

import numpy as np

from . import _core
from ._spaces import Array, Block, Space
from ._types import CODES, MOST_INT32


class Pattern:
    """Valid index arrays that nobody else holds. Entries may have any order, and may repeat.

    `major` has the offsets, or in COO the rows. The entries of BSR are its blocks.
    """

    def __init__(
        self,
        format: str,
        shape: tuple[int, int],
        major: Block,
        minor: Block,
        block: tuple[int, int] = (1, 1),
    ) -> None:
        # First, so that the plans go first: freeing them waits for the work that reads the indices.
        self._products: dict[str, _core.Products] = {}
        self._triangles: dict[str, _core.Triangles] = {}
        self._transpose: Pattern | None = None
        self._transpose_of: weakref.ref[Pattern] | None = None
        self.source_was_reordered: Callable[[], bool] = lambda: False
        self.format = format
        self.shape = shape
        self.major = major
        self.minor = minor
        self.block = block
        self.nnz = minor.shape[0] * prod(block)
        self.space = minor.space

    @classmethod
    def of(
        cls,
        space: Space,
        format: str,
        shape: tuple[int, int],
        major: Array,
        minor: Array,
        block: tuple[int, int] = (1, 1),
    ) -> "Pattern":
        """Copies the arrays, into 32 bits if that is enough."""
        dtype = "int32" if max(*shape, len(minor) * prod(block)) < MOST_INT32 else "int64"
        blocks = [space.put(space.adopt(array), dtype, copy=True) for array in (major, minor)]
        # Any stream may use them from now on.
        space.wait()
        return cls(format, shape, blocks[0], blocks[1], block)

    def require_known_order(self) -> None:
        """New values come in this pattern's order, which users know as that of its source."""
        if self.source_was_reordered():
            raise ValueError(
                "the source of this matrix has since been sorted in place, so the order of the "
                "values is ambiguous: call sum_duplicates() on it before rocsparse.matrix()"
            )

    def products(self, dtype: str) -> _core.Products:
        if dtype not in self._products:
            size = self.block[0]
            self._products[dtype] = _core.Products(
                self.format,
                self.shape[0] // size,
                self.shape[1] // size,
                self.minor.shape[0],
                self.major.address,
                self.minor.address,
                self.minor.dtype == "int64",
                size,
                CODES[dtype],
            )
        return self._products[dtype]

    def triangles(self, dtype: str) -> _core.Triangles:
        """For a canonical pattern."""
        if dtype not in self._triangles:
            self._triangles[dtype] = _core.Triangles(
                self.shape[0], self.nnz, self.major.address, self.minor.address, CODES[dtype]
            )
        return self._triangles[dtype]

    @cached_property
    def is_ordered(self) -> bool:
        """Whether it has offsets, between which the indices rise strictly."""
        if self.format == "coo":
            return False
        offsets, indices = self.major.array(), self.minor.array()
        falls = indices[1:] <= indices[:-1]
        starts = offsets[(offsets > 0) & (offsets < len(indices))]
        falls[self.space.contiguous(starts - 1, "int64")] = False
        return not falls.any()

    def host_coordinates(self) -> tuple[Array, Array]:
        """The row and the column of each value."""
        major, minor = (
            self.space.to_numpy(block.array()).astype(np.int64)
            for block in (self.major, self.minor)
        )
        if self.format != "coo":
            major = np.repeat(np.arange(len(major) - 1), np.diff(major))
        if self.format == "bsr":
            down, across = np.indices(self.block).reshape(2, -1)
            major = np.add.outer(major * self.block[0], down).ravel()
            minor = np.add.outer(minor * self.block[1], across).ravel()
        return (minor, major) if self.format == "csc" else (major, minor)

    @cached_property
    def coordinates(self) -> "Pattern":
        """The same values in COO."""
        return Pattern.of(self.space, "coo", self.shape, *self.host_coordinates())

    def for_vectors(self) -> "Pattern":
        if self.format == "bsr" and self.block[0] == self.block[1] and self.is_ordered:
            return self
        return self.without_blocks()

    def without_blocks(self) -> "Pattern":
        return self.coordinates if self.format == "bsr" else self

    def transposed(self) -> "Pattern":
        if self._transpose_of and (original := self._transpose_of()):
            return original
        if self._transpose is None:
            plain = self.without_blocks()
            format = {"csr": "csc", "csc": "csr", "coo": "coo"}[plain.format]
            major, minor = (
                (plain.minor, plain.major) if format == "coo" else (plain.major, plain.minor)
            )
            self._transpose = Pattern(format, (self.shape[1], self.shape[0]), major, minor)
            self._transpose.source_was_reordered = self.source_was_reordered
            # A cycle would keep device memory until the collector runs.
            self._transpose._transpose_of = weakref.ref(self)
        return self._transpose

    def canonical(self) -> tuple["Pattern", "Pattern | None"]:
        """32-bit CSR whose columns rise; and unless that is this pattern, the pattern of the
        matrix of ones that takes this one's values to that one's."""
        if self.minor.dtype != "int32":
            raise ValueError(
                f"this routine takes fewer than {MOST_INT32} rows, columns and entries"
            )
        return (self, None) if self.format == "csr" and self.is_ordered else self._sorted

    @cached_property
    def _sorted(self) -> tuple["Pattern", "Pattern"]:
        rows, columns = self.host_coordinates()
        keys = rows * self.shape[1] + columns
        order = np.argsort(keys, kind="stable")
        starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        kept = order[starts]
        offsets = np.searchsorted(rows[kept], np.arange(self.shape[0] + 1))
        return (
            Pattern.of(self.space, "csr", self.shape, offsets, columns[kept]),
            Pattern.of(
                self.space, "csr", (len(kept), self.nnz), np.append(starts, self.nnz), order
            ),
        )
