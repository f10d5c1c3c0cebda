"""Sparse linear algebra on GPUs, for the matrices and arrays of SciPy, CuPy and PyTorch."""

from importlib import import_module
from types import ModuleType

from ._core import platform
from ._matrix import Matrix, matrix, sddmm
from ._solvers import Preconditioner, TriangularSolver, ic0, ilu0
from ._tridiagonal import solve_tridiagonal

__all__ = [
    "Matrix",
    "Preconditioner",
    "TriangularSolver",
    "ic0",
    "ilu0",
    "matrix",
    "platform",
    "sddmm",
    "solve_tridiagonal",
]


def __getattr__(name: str) -> ModuleType:
    if name == "torch":
        return import_module(".torch", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
