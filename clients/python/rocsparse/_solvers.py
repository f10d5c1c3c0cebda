"""Triangular solves, and the incomplete factorisations that are applied by two of them."""

from abc import abstractmethod
from typing import Any

from numpy.linalg import LinAlgError

from ._matrix import Matrix, conjugate, matrix
from ._operator import Operator
from ._pattern import Pattern
from ._spaces import Array, Block
from ._types import MOST_INT32, is_complex, promote, widen
from ._values import Values, put_values

# Whether it is the lower one, whether its diagonal is 1, and whether its adjoint is meant.
Triangle = tuple[bool, bool, bool]


class Solver(Operator):
    """Applies the inverse of a product of triangles of one matrix."""

    def __init__(self, A: Any, triangles: list[Triangle]) -> None:
        source = matrix(A)
        if source.shape[0] != source.shape[1]:
            raise ValueError(f"the matrix is not square: its shape is {source.shape}")
        self._source = source._pattern
        self._triangles = triangles
        self._load(source)

    def _load(self, source: Matrix) -> None:
        pattern, values = source._canonical(widen(source._values.block.dtype))
        self._hold(pattern, Values(self._prepare(pattern, values) if pattern.shape[0] else values))

    @abstractmethod
    def _prepare(self, pattern: Pattern, values: Block) -> Block:
        """Gives the values of the triangles, or raises LinAlgError."""

    def update(self, values: Array) -> None:
        """Takes new values for the matrix, in the order of its `values`, and keeps the plans.

        If it raises, the old values stay.
        """
        self._source.require_known_order()
        self._load(Matrix(self._source, put_values(self._source, values)))

    def solve(self, b: Array, transpose: bool = False) -> Array:
        """For a vector, or for each column of a matrix. The transpose is not conjugated."""
        if not transpose:
            return self.matvec(b)
        if not is_complex(self._values.block.dtype):
            return self.rmatvec(b)
        space, b = self._operand(b)
        return conjugate(self.rmatvec(conjugate(space.contiguous(b, space.value_type(b)))))

    def __matmul__(self, b: Array) -> Array:
        return self.solve(b)

    def matvec(self, x: Array) -> Array:
        return self._solve(x, self._triangles)

    def rmatvec(self, x: Array) -> Array:
        return self._solve(x, [(a, b, not adjoint) for a, b, adjoint in reversed(self._triangles)])

    def _solve(self, b: Array, triangles: list[Triangle]) -> Array:
        space, b = self._operand(b)
        dtype = promote(self._values.block.dtype, space.value_type(b))
        if 0 in b.shape:
            return space.empty(b.shape, dtype)
        if b.shape[-1] > MOST_INT32:
            raise ValueError(f"a solve takes at most {MOST_INT32} right-hand sides")
        values, queue = self._values.cast(dtype), self._values.queue(space)
        plans = self._pattern.triangles(dtype)
        if b.ndim == 2 and b.shape[1] > 1:
            x = space.put(b, dtype, copy=True)
            for triangle in triangles:
                plans.solve_matrix(queue, values.address, triangle, b.shape[1], x.address)
            return x.array()
        operand, x = space.put(b, dtype), space.new(tuple(b.shape), dtype)
        for step, triangle in enumerate(triangles):
            source = x if step else operand
            plans.solve_vector(queue, values.address, triangle, source.address, x.address)
        return x.array()


class TriangularSolver(Solver):
    """Solves with one triangle of A. The entries of the other are ignored.

    Its construction and `update` raise LinAlgError for a zero on the diagonal.
    """

    def __init__(self, A: Any, lower: bool = True, unit_diagonal: bool = False) -> None:
        super().__init__(A, [(bool(lower), bool(unit_diagonal), False)])

    def _prepare(self, pattern: Pattern, values: Block) -> Block:
        lower, unit_diagonal, _ = self._triangles[0]
        if not unit_diagonal:
            vector = values.space.new(pattern.shape[:1], values.dtype)
            plans = pattern.triangles(values.dtype)
            row = plans.zero_pivot(values.space.queue(), values.address, lower, vector.address)
            if row >= 0:
                raise LinAlgError(f"zero pivot in row {row}")
        return values


class Preconditioner(Solver):
    """An incomplete factorisation, which `ilu0` or `ic0` makes. `solve` applies its inverse."""

    def __init__(self, A: Any, cholesky: bool) -> None:
        self._cholesky = bool(cholesky)
        lower = (True, not cholesky, False)
        super().__init__(A, [lower, (True, False, True) if cholesky else (False, False, False)])

    @property
    def factors(self) -> Matrix:
        """L and U in one CSR matrix, without L's unit diagonal. For IC(0), L is its lower part."""
        return Matrix(self._pattern, self._values)

    def _prepare(self, pattern: Pattern, values: Block) -> Block:
        factors = values.space.put(values.array(), values.dtype, copy=True)
        plans = pattern.triangles(values.dtype)
        row = plans.factorize(values.space.queue(), factors.address, self._cholesky)
        if row >= 0:
            raise LinAlgError(f"zero {'or negative ' if self._cholesky else ''}pivot in row {row}")
        return factors


def ilu0(A: Any) -> Preconditioner:
    """The incomplete LU factorisation on A's pattern. Raises LinAlgError for a zero pivot."""
    return Preconditioner(A, cholesky=False)


def ic0(A: Any) -> Preconditioner:
    """The incomplete Cholesky factorisation of a Hermitian A, whose lower triangle it reads.

    Raises LinAlgError for a zero or negative pivot.
    """
    return Preconditioner(A, cholesky=True)
