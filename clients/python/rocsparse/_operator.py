"""What the iterative solvers of SciPy and CuPy ask of an operator or a preconditioner."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any

import numpy as np

from ._pattern import Pattern
from ._spaces import Array, Space, locate, require_one_device
from ._values import Values


class Operator(ABC):
    # Makes `x @ A` come here, instead of NumPy taking A for a scalar.
    __array_ufunc__ = None
    ndim = 2

    def _hold(self, pattern: Pattern, values: Values) -> None:
        require_one_device(pattern.space.device, values.block.space.device)
        self._values = values
        self._pattern = pattern

    def _operand(self, array: Any) -> tuple[Space, Array]:
        space, array = locate(array, self._values.block.space.device)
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
        name = self._values.block.dtype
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
