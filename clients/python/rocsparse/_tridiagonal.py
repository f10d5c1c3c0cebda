"""Tridiagonal systems."""

from functools import reduce

import numpy as np
from numpy.linalg import LinAlgError

from . import _core
from ._spaces import Array, locate
from ._types import CODES, MOST_INT32, promote, widen


def solve_tridiagonal(dl: Array, d: Array, du: Array, b: Array) -> Array:
    """Solves with row swaps, for a vector or each column of a matrix. Blocks.

    `d` is the diagonal. `dl` below and `du` above it have one element less, or as many, with
    `dl[0]` and `du[-1]` ignored. Raises LinAlgError if a zero pivot spoils the result.
    """
    space, b = locate(b)
    dl, d, du = (space.adopt(diagonal) for diagonal in (dl, d, du))
    rows = len(d) if d.ndim == 1 else -1
    if (
        any(tuple(side.shape) not in ((rows,), (rows - 1,)) for side in (dl, du))
        or b.ndim not in (1, 2)
        or b.shape[0] != rows
    ):
        shapes = ", ".join(str(tuple(array.shape)) for array in (dl, d, du, b))
        raise ValueError(f"the shapes of dl, d, du and b disagree: {shapes}")
    if max(b.shape) > MOST_INT32:
        raise ValueError(f"b has more than {MOST_INT32} rows or columns")
    dtype = widen(reduce(promote, (space.value_type(array) for array in (dl, d, du, b))))
    d, b = space.contiguous(d, dtype), space.contiguous(b, dtype)
    if 0 in b.shape:
        return space.empty(b.shape, dtype)
    if rows == 1:
        if d[0] == 0:
            raise LinAlgError("zero pivot in row 0")
        return b / d

    below, above = space.module.zeros_like(d), space.module.zeros_like(d)
    below[1:] = space.contiguous(dl[len(dl) - rows + 1 :], dtype)
    above[:-1] = space.contiguous(du[: rows - 1], dtype)
    diagonals = [space.put(diagonal, dtype) for diagonal in (below, d, above)]
    columns = space.put(b.reshape(rows, -1).T, dtype, copy=True)
    _core.solve_tridiagonal(
        space.queue(),
        CODES[dtype],
        rows,
        columns.shape[0],
        diagonals[0].address,
        diagonals[1].address,
        diagonals[2].address,
        columns.address,
    )
    x = columns.array().T.reshape(b.shape)

    # Rounding may hide a zero pivot from the library, which then gives a huge result instead of NaN.
    size_of_x, size_of_b, *sizes = (float(abs(array).max()) for array in (x, b, below, d, above))
    if not 16 * float(np.finfo(dtype).eps) * size_of_x * max(sizes) <= size_of_b:
        _require_regular(below.tolist(), d.tolist(), above.tolist())
    return x


def _require_regular(below: list[complex], diagonal: list[complex], above: list[complex]) -> None:
    """Eliminates row by row, as LAPACK does."""
    held = (diagonal[0], above[0], 0j)
    for row, other in enumerate([*zip(below[1:], diagonal[1:], above[1:]), (0j, 0j, 0j)]):
        pivot, rest = (other, held) if abs(held[0]) < abs(other[0]) else (held, other)
        if pivot[0] == 0:
            raise LinAlgError(f"zero pivot in row {row}")
        factor = rest[0] / pivot[0]
        held = (rest[1] - factor * pivot[1], rest[2] - factor * pivot[2], 0j)
