"""What the iterative solvers of SciPy and CuPy ask of an operator or a preconditioner."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any

import numpy as np

from ._pattern import Pattern
from ._spaces import Array, Block, Space, locate, require_one_device


class Operator(ABC):
    # Makes `x @ A` come here, instead of NumPy taking A for a scalar.
    __array_ufunc__ = None
    ndim = 2

    _pattern: Pattern
    _values: Block
    _casts: dict[str, Block]

    def _hold(self, pattern: Pattern, values: Block) -> None:
        require_one_device(pattern.space.device, values.space.device)
        self._pattern, self._values, self._casts = pattern, values, {}

    def _values_as(self, dtype: str) -> Block:
        values, casts = self._values, self._casts
        # The caller may change values on the device at any time, so no cast of them is kept.
        if dtype == values.dtype or values.space.on_device:
            return values.cast(dtype)
        if dtype not in casts:
            casts[dtype] = values.cast(dtype)
        return casts[dtype]

    def _operand(self, array: Any) -> tuple[Space, Array]:
        space, array = locate(array, self._values.space.device)
        if array.ndim not in (1, 2) or array.shape[0] != self._pattern.shape[1]:
            raise ValueError(
                f"an operand of shape {tuple(array.shape)} does not fit a matrix of shape {self.shape}"
            )
        return space, array

    @property
    def shape(self) -> tuple[int, int]:
        return self._pattern.shape

    @property
    def dtype(self) -> Any:
        """NumPy's name for the type of the values, or PyTorch's for bfloat16."""
        name = self._values.dtype
        return import_module("torch").bfloat16 if name == "bfloat16" else np.dtype(name)

    @abstractmethod
    def matvec(self, x: Array) -> Array:
        """Applies it to a vector, or to the columns of a matrix."""

    @abstractmethod
    def rmatvec(self, x: Array) -> Array:
        """Applies its conjugate transpose."""

    def matmat(self, x: Array) -> Array:
        return self.matvec(x)

    def rmatmat(self, x: Array) -> Array:
        return self.rmatvec(x)


def put_values(pattern: Pattern, values: Any) -> Block:
    """One for each entry of the pattern, in its order."""
    space, array = locate(values, pattern.space.device)
    blocks = (pattern.minor.shape[0], *pattern.block)
    if tuple(array.shape) not in ((pattern.nnz,), blocks):
        raise ValueError(f"expected {pattern.nnz} values, but got shape {tuple(array.shape)}")
    return space.put(array.reshape(pattern.nnz), space.value_type(array))
