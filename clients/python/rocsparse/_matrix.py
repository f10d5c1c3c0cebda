"""Sparse matrices and their products."""

from collections.abc import Callable
from typing import Any

import numpy as np

from . import _core, _interchange
from ._operator import Operator
from ._pattern import Pattern
from ._spaces import Array, Block, is_sparse, locate, require_one_device
from ._types import CODES, is_complex, promote, widen
from ._values import Values, put_values

Csr = tuple[int, int, int, int, int, int]


class Matrix(Operator):
    """A sparse matrix on the GPU, with the plans of its products. `matrix()` makes one."""

    def __init__(self, pattern: Pattern, values: Values) -> None:
        if not isinstance(pattern, Pattern) or not isinstance(values, Values):
            raise TypeError("a Matrix is made by rocsparse.matrix()")
        self._hold(pattern, values)

    def __repr__(self) -> str:
        return (
            f"<rocsparse.Matrix of shape {self.shape}, with {self.nnz} "
            f"{self._values.block.dtype} values in {self.format}>"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle has no plans."""
        pattern = self._pattern
        indices = pattern.major.array(), pattern.minor.array()
        return _restore, (pattern.format, pattern.shape, *indices, pattern.block, self.values)

    @property
    def format(self) -> str:
        return self._pattern.format

    @property
    def nnz(self) -> int:
        """The number of stored values, duplicates included."""
        return self._pattern.nnz

    @property
    def values(self) -> Array:
        """The stored values, in the order and the kind of array that they came in."""
        return self._values.block.array()

    @property
    def T(self) -> "Matrix":
        """The transpose. It shares the values, and its plans are kept too."""
        return Matrix(self._pattern.transposed(), self._values)

    def with_values(self, values: Array) -> "Matrix":
        """A matrix with this one's pattern and plans, and other values."""
        self._pattern.require_known_order()
        return Matrix(self._pattern, put_values(self._pattern, values))

    def to_scipy(self) -> Any:
        """A copy with the same entries in the same order. 16-bit values become float32."""
        return _interchange.write_matrix("numpy", self._pattern, self._values.block)

    def to_cupy(self) -> Any:
        """Like `to_scipy`. CuPy has no BSR, so that becomes COO."""
        return _interchange.write_matrix("cupy", self._pattern, self._values.block)

    def to_torch(self, device: Any = None) -> Any:
        """A copy, by default on the GPU only if the values came from there."""
        return _interchange.write_tensor(self._pattern, self._values.block, device)

    def matvec(self, x: Array) -> Array:
        space, _, address, _, dtype = self._values.block
        rows, columns = self._pattern.shape
        # What a solver repeats takes a short way, since the GPU can be faster than Python.
        if space.is_plain_vector(x, columns, dtype):
            result = space.empty((rows,), dtype)
            products = self._pattern.for_vectors().products(dtype)
            queue = self._values.queue(space)
            products.spmv(queue, address, space.address(x), space.address(result))
            return result
        space, x = self._operand(x)
        dtype = promote(dtype, space.value_type(x))
        values, queue = self._values.cast(dtype), self._values.queue(space)
        y = space.new((rows, *x.shape[1:]), dtype)
        if x.ndim == 1 or x.shape[1] == 1:
            operand = space.put(x, dtype)
            products = self._pattern.for_vectors().products(dtype)
            products.spmv(queue, values.address, operand.address, y.address)
        else:
            operand, by_row = space.put_matrix(x, dtype)
            products = self._pattern.without_blocks().products(dtype)
            products.spmm(queue, values.address, x.shape[1], (operand.address, by_row), y.address)
        return y.array()

    def rmatvec(self, x: Array) -> Array:
        if not is_complex(self._values.block.dtype):
            return self.T.matvec(x)
        space, x = self.T._operand(x)
        return conjugate(self.T.matvec(conjugate(space.contiguous(x, space.value_type(x)))))

    def __matmul__(self, other: Any) -> Any:
        if not isinstance(other, Matrix) and not is_sparse(other):
            return self.matvec(other)
        other = matrix(other)
        if self.shape[1] != other.shape[0]:
            raise ValueError(f"matrices of shapes {self.shape} and {other.shape} have no product")
        return self._combine(other, _core.multiply)

    def __rmatmul__(self, other: Any) -> Any:
        if is_sparse(other):
            return matrix(other) @ self
        _, x = locate(other)
        if x.ndim not in (1, 2) or x.shape[-1] != self.shape[0]:
            raise ValueError(f"shapes {tuple(x.shape)} and {self.shape} have no product")
        return self.T.matvec(x) if x.ndim == 1 else self.T.matvec(x.T).T

    def __add__(self, other: Any) -> "Matrix":
        return self._add(1, matrix(other))

    def __sub__(self, other: Any) -> "Matrix":
        return self._add(-1, matrix(other))

    def __radd__(self, other: Any) -> "Matrix":
        return matrix(other) + self

    def __rsub__(self, other: Any) -> "Matrix":
        return matrix(other) - self

    def _add(self, sign: int, other: "Matrix") -> "Matrix":
        if self.shape != other.shape:
            raise ValueError(f"matrices of shapes {self.shape} and {other.shape} have no sum")
        return self._combine(
            other, lambda queue, dtype, a, *rest: _core.add(queue, dtype, a, sign, *rest)
        )

    def _canonical(self, dtype: str) -> tuple[Pattern, Block]:
        """In CSR, with rising columns."""
        pattern, merging = self._pattern.canonical()
        values = self._values.cast(dtype)
        if merging is None:
            return pattern, values
        space = values.space
        ones = space.put(space.from_numpy(np.ones(self.nnz, dtype)), dtype)
        merged = space.new((pattern.nnz,), dtype)
        queue = self._values.queue(space)
        merging.products(dtype).spmv(queue, ones.address, values.address, merged.address)
        return pattern, merged

    def _combine(self, other: "Matrix", routine: Callable[..., None]) -> "Matrix":
        dtype = widen(promote(self._values.block.dtype, other._values.block.dtype))
        operands = self._canonical(dtype), other._canonical(dtype)
        space, second = self._values.block.space, other._values.block.space
        if second.on_device and not space.on_device:
            space, second = second, space
        offsets = space.new((self.shape[0] + 1,), "int32")
        entries: list[Block] = []

        def make_room(nnz: int) -> tuple[int, int]:
            entries.extend((space.new((nnz,), "int32"), space.new((nnz,), dtype)))
            return entries[0].address, entries[1].address

        a, b = (_describe(*operand) for operand in operands)
        routine(space.queue(second), CODES[dtype], a, b, offsets.address, make_room)
        # Any stream may use a pattern.
        space.wait()
        pattern = Pattern("csr", (self.shape[0], other.shape[1]), offsets, entries[0])
        pattern.is_ordered = True
        return Matrix(pattern, Values(entries[1]))


def _restore(
    format: str,
    shape: tuple[int, int],
    major: Array,
    minor: Array,
    block: tuple[int, int],
    values: Array,
) -> Matrix:
    pattern = Pattern.of(locate(major)[0], format, shape, major, minor, block)
    return Matrix(pattern, put_values(pattern, values))


def _describe(pattern: Pattern, values: Block) -> Csr:
    rows, columns = pattern.shape
    return rows, columns, pattern.nnz, pattern.major.address, pattern.minor.address, values.address


def conjugate(array: Array) -> Array:
    """In memory, where PyTorch would only set a flag."""
    return array.conj_physical() if hasattr(array, "conj_physical") else array.conj()


def matrix(source: Any) -> Matrix:
    """Takes a sparse matrix of SciPy, CuPy or PyTorch, and checks its indices.

    Values on the GPU are used in place. Other values, and the indices, are copied.
    """
    if isinstance(source, Matrix):
        return source
    pattern, values = _interchange.read(source)
    return Matrix(pattern, Values(values))


def pattern_of(source: Any) -> Pattern:
    """For the calls that do not read the values, and so lose no gradient of theirs."""
    return matrix(source.detach() if hasattr(source, "detach") else source)._pattern


def sddmm(A: Any, X: Array, Y: Array) -> Matrix:
    """X @ Y at the entries of A, whose values are not read. The result shares A's plans."""
    pattern = pattern_of(A)
    return Matrix(pattern, Values(sample(pattern, X, Y)))


def sample(pattern: Pattern, X: Array, Y: Array) -> Block:
    space, X = locate(X, pattern.space.device)
    other, Y = locate(Y, pattern.space.device)
    _require_sampled_shapes(pattern.shape, X, Y)
    if other is not space:
        raise TypeError("X and Y are different kinds of array, or on different devices")
    require_one_device(space.device, pattern.space.device)
    dtype = promote(space.value_type(X), space.value_type(Y))
    (left, left_by_row), (right, right_by_row) = (space.put_matrix(a, dtype) for a in (X, Y))
    values = space.new((pattern.nnz,), dtype)
    products = pattern.without_blocks().products(dtype)
    factors = (left.address, left_by_row), (right.address, right_by_row)
    products.sddmm(space.queue(), values.address, X.shape[1], *factors)
    return values


def _require_sampled_shapes(shape: tuple[int, int], X: Array, Y: Array) -> None:
    if (
        X.ndim != 2
        or Y.ndim != 2
        or (X.shape[0], X.shape[1], Y.shape[1]) != (shape[0], Y.shape[0], shape[1])
    ):
        raise ValueError(
            f"factors of shapes {tuple(X.shape)} and {tuple(Y.shape)} give no product of shape {shape}"
        )
