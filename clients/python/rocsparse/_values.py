"""The values that a matrix or a solver holds."""

from typing import Any

from . import _core
from ._pattern import Pattern
from ._spaces import Block, Queue, Space, locate


class Values:
    """Keeps them alive for the work that reads them, on any stream."""

    _is_used_elsewhere = False

    def __init__(self, block: Block) -> None:
        self.block = block
        self._stream = block.space.stream()
        self._casts: dict[str, Block] = {}

    def __del__(self) -> None:
        # An array library reuses freed memory at once, in the order of the array's own stream.
        if self._is_used_elsewhere:
            _core.synchronize_device(self.block.space.device)

    def cast(self, dtype: str) -> Block:
        block = self.block
        # The caller may change values on the device at any time, so no cast of them is kept.
        if dtype == block.dtype or block.space.on_device:
            return block.cast(dtype)
        if dtype not in self._casts:
            self._casts[dtype] = block.cast(dtype)
        return self._casts[dtype]

    def queue(self, space: Space) -> Queue:
        """For work on them and on the arrays of a space."""
        queue = space.queue(self.block.space)
        if queue[1] != self._stream and self.block.space.on_device:
            self._is_used_elsewhere = True
        return queue


def put_values(pattern: Pattern, values: Any) -> Values:
    """One for each entry of the pattern, in its order."""
    space, array = locate(values, pattern.space.device)
    blocks = (pattern.minor.shape[0], *pattern.block)
    if tuple(array.shape) not in ((pattern.nnz,), blocks):
        raise ValueError(f"expected {pattern.nnz} values, but got shape {tuple(array.shape)}")
    return Values(space.put(array.reshape(pattern.nnz), space.value_type(array)))
