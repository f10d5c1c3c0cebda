"""Sparse products that PyTorch can differentiate, any number of times and for the values too."""

from typing import Any

import torch

from ._matrix import Matrix, pattern_of, sample
from ._pattern import Pattern
from ._spaces import locate
from ._types import promote
from ._values import put_values

__all__ = ["sddmm", "spmm"]


def spmm(A: Any, values: torch.Tensor, X: torch.Tensor) -> torch.Tensor:
    """A @ X with `values` in place of A's own, and in their order. X is a vector or a matrix."""
    values, X = _in_one_type(values, X)
    return _Spmm.apply(pattern_of(A), values, X)


def sddmm(A: Any, X: torch.Tensor, Y: torch.Tensor) -> torch.Tensor:
    """X @ Y at the entries of A, as a vector in the order of A's values."""
    X, Y = _in_one_type(X, Y)
    return _Sddmm.apply(pattern_of(A), X, Y)


def _in_one_type(first: torch.Tensor, second: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    if not isinstance(first, torch.Tensor) or not isinstance(second, torch.Tensor):
        raise TypeError("the dense operands are not both tensors")
    if first.device != second.device:
        raise ValueError(
            f"the tensors are on different devices, {first.device} and {second.device}"
        )
    space, _ = locate(first)
    dtype = getattr(torch, promote(space.value_type(first), space.value_type(second)))
    return first.to(dtype), second.to(dtype)


class _Spmm(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, A: Pattern, values: torch.Tensor, X: torch.Tensor) -> torch.Tensor:
        ctx.pattern = A
        ctx.save_for_backward(values, X)
        return Matrix(A, put_values(A, values)).matvec(X)

    @staticmethod
    def backward(ctx: Any, gradient: torch.Tensor) -> tuple[None, Any, Any]:
        A, (values, X) = ctx.pattern, ctx.saved_tensors
        of_values = of_X = None
        if ctx.needs_input_grad[1]:
            left, right = (gradient[:, None], X[None]) if X.ndim == 1 else (gradient, X.T)
            of_values = _Sddmm.apply(A, left, right.conj()).reshape(values.shape)
        if ctx.needs_input_grad[2]:
            of_X = _Spmm.apply(A.transposed(), values.conj().flatten(), gradient)
        return None, of_values, of_X


class _Sddmm(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, A: Pattern, X: torch.Tensor, Y: torch.Tensor) -> torch.Tensor:
        ctx.pattern = A
        ctx.save_for_backward(X, Y)
        return sample(A, X, Y).array()

    @staticmethod
    def backward(ctx: Any, gradient: torch.Tensor) -> tuple[None, Any, Any]:
        A, (X, Y) = ctx.pattern, ctx.saved_tensors
        of_X = _Spmm.apply(A, gradient, Y.T.conj()) if ctx.needs_input_grad[1] else None
        of_Y = (
            _Spmm.apply(A.transposed(), gradient, X.conj()).T if ctx.needs_input_grad[2] else None
        )
        return None, of_X, of_Y
