import os
import subprocess
import sys

import numpy as np
import pytest
import scipy.sparse
import scipy.sparse.linalg
from numpy.linalg import LinAlgError
from numpy.testing import assert_allclose, assert_array_equal

import rocsparse as rs


def assert_inverts(kind, samples, solver, D):
    for columns in [(), (1,), (3,)]:
        b = samples.dense(len(D), *columns, dtype=D.dtype)
        given = kind.dense(b)
        for found, system in [
            (solver.solve(given), D),
            (solver @ given, D),
            (solver.solve(given, transpose=True), D.T),
            (solver.rmatvec(given), D.conj().T),
        ]:
            assert_allclose(kind.host(found), np.linalg.solve(system, b), rtol=1e-9, atol=1e-12)
        assert_array_equal(kind.host(given), b)


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
@pytest.mark.parametrize("lower", [True, False])
@pytest.mark.parametrize("unit", [True, False])
def test_triangles(kind, samples, format, dtype, lower, unit):
    S = samples.untidy(format, (12, 12), dtype, diagonal=9)
    D = np.tril(S.toarray()) if lower else np.triu(S.toarray())
    if unit:
        np.fill_diagonal(D, 1)
    assert_inverts(kind, samples, rs.TriangularSolver(kind.sparse(S), lower, unit), D)


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
def test_ilu0(kind, samples, format, dtype):
    S = samples.untidy(format, (12, 12), dtype, diagonal=9)
    source, before = kind.sparse(S), S.data.copy()
    M = rs.ilu0(source)
    F = M.factors.to_scipy()
    product = (np.tril(F.toarray(), -1) + np.eye(12)) @ np.triu(F.toarray())
    entries = S.tocoo()
    assert_allclose(
        product[entries.row, entries.col], S.toarray()[entries.row, entries.col], atol=1e-12
    )
    assert_inverts(kind, samples, M, product)
    M.update(kind.dense(2 * S.data.ravel()))
    assert_inverts(kind, samples, M, 2 * product)
    assert_array_equal(kind.host(rs.matrix(source).values), before.ravel())


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
@pytest.mark.parametrize("stored", [np.tril, np.array])
def test_ic0_of_a_full_matrix_is_exact(kind, samples, dtype, stored):
    B = samples.dense(6, 6, dtype=dtype)
    D = B @ B.conj().T + np.eye(6)
    S = scipy.sparse.csr_matrix(stored(D))
    source, before = kind.sparse(S), S.data.copy()
    assert_inverts(kind, samples, rs.ic0(source), D)
    assert_array_equal(kind.host(rs.matrix(source).values), before)


def test_solves_promote(samples):
    S = samples.poisson(4).astype("float32")
    solver, D = rs.TriangularSolver(S), np.tril(S.toarray())
    for given, expected in [("float16", "float32"), ("float64", "float64"), ("complex64",) * 2]:
        b = samples.dense(16, dtype=given)
        x = solver.solve(b)
        assert x.dtype == expected
        assert_allclose(D @ x, b, atol=1e-5)


def test_solvers_on_one_matrix_keep_apart(samples):
    S = samples.poisson(4)
    A, b = rs.matrix(S), samples.dense(16)
    solvers = [rs.TriangularSolver(A), rs.ilu0(A), rs.TriangularSolver(A, False, True), rs.ic0(A)]
    first = [solver.solve(b) for solver in solvers]
    solvers[0].update(4 * S.data)
    assert_allclose([solver.solve(b) for solver in solvers], [first[0] / 4, *first[1:]])
    assert_allclose(first[1], first[3])


def test_values_of_a_source_that_was_sorted_since_are_refused(kind, samples, format):
    if kind.library == "torch":
        pytest.skip("PyTorch sorts no matrix in place")
    S = samples.untidy(format, (12, 12), diagonal=9)
    D, source = S.toarray(), kind.sparse(S)
    A = rs.matrix(source)
    M = rs.ilu0(A)
    source.sum_duplicates()
    for call in [M.update, A.with_values, A.T.with_values]:
        with pytest.raises(ValueError, match="sorted in place"):
            call(A.values)
    assert_allclose(A @ np.eye(12), D)


def test_empty_systems():
    assert rs.ilu0(scipy.sparse.csr_matrix((0, 0))).solve(np.zeros(0)).shape == (0,)
    identity = rs.TriangularSolver(scipy.sparse.csr_matrix((2, 2)), unit_diagonal=True)
    assert identity.solve([1, 2]).tolist() == [1, 2]
    assert identity.solve([[1, 2], [3, 4]]).tolist() == [[1, 2], [3, 4]]
    assert identity.solve(np.zeros((2, 0))).shape == (2, 0)


@pytest.mark.parametrize(
    ("make", "rows", "row"),
    [
        (rs.TriangularSolver, [[1, 0, 0], [1, 1, 0], [1, 1, 0]], 2),
        (rs.TriangularSolver, [[0, 0], [0, 0]], 0),
        (rs.ilu0, [[0, 0], [0, 0]], 0),
        (rs.ic0, [[0, 0], [0, 0]], 0),
        (rs.ilu0, [[1, 2], [2, 4]], 1),
        (rs.ic0, [[1, 2], [2, 1]], 1),
    ],
)
def test_a_zero_pivot_names_its_row(kind, make, rows, row):
    with pytest.raises(LinAlgError, match=f"row {row}$"):
        make(kind.sparse(scipy.sparse.csr_matrix(np.array(rows, float))))


@pytest.mark.parametrize("make", [rs.TriangularSolver, rs.ilu0, rs.ic0])
def test_a_failed_update_changes_nothing(make):
    solver = make(4 * scipy.sparse.eye(3, format="csr"))
    with pytest.raises(LinAlgError, match="row 1$"):
        solver.update([1, 0, 1])
    assert solver.solve([4, 8, 12]).tolist() == [1, 2, 3]


@pytest.mark.parametrize(("method", "make"), [("cg", rs.ic0), ("gmres", rs.ilu0)])
def test_krylov_methods_take_the_objects(kind, samples, method, make):
    if kind.library == "torch":
        pytest.skip("PyTorch has no such solvers")
    module = (
        pytest.importorskip("cupyx.scipy.sparse.linalg") if kind.on_gpu else scipy.sparse.linalg
    )
    S = samples.poisson(10)
    A, b = rs.matrix(kind.sparse(S)), samples.dense(100)
    x, status = getattr(module, method)(A, kind.dense(b), M=make(A), atol=0, maxiter=20)
    assert status == 0
    assert np.linalg.norm(S @ kind.host(x) - b) < 1e-4 * np.linalg.norm(b)


def test_a_second_call_analyses_nothing():
    script = """if True:
        import sys, numpy as np, scipy.sparse, rocsparse as rs
        A, x, X = rs.matrix(scipy.sparse.eye(4, format="csc")), np.ones(4), np.ones((4, 4))
        M = rs.ilu0(A)
        for _ in range(2):
            print("round", file=sys.stderr, flush=True)
            A @ x, A.T @ x, A @ X, rs.sddmm(A, X, X) @ x, M.solve(x), M.solve(X), M.update(x)
    """
    environment = {**os.environ, "ROCSPARSE_LAYER": "1"}
    run = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True
    )
    _, first, second = run.stderr.split("round\n")
    for word in ["_analysis", "_preprocess", "stage=2"]:
        assert word in first
        assert word not in second


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
@pytest.mark.parametrize("rows", [1, 2, 50])
@pytest.mark.parametrize("columns", [(), (3,)])
def test_tridiagonal(kind, samples, dtype, rows, columns):
    dl, d, du = samples.dense(3, rows, dtype=dtype)
    d[0] *= rows == 1
    b = samples.dense(rows, *columns)
    expected = np.linalg.solve(np.diag(dl[1:], -1) + np.diag(d) + np.diag(du[:-1], 1), b)
    dl[0] = du[-1] = np.nan
    for below, above in [(dl, du), (dl[1:], du[:-1])]:
        x = rs.solve_tridiagonal(*map(kind.dense, (below, d, above, b)))
        assert_allclose(kind.host(x), expected, rtol=1e-8)


def test_a_singular_tridiagonal_system_names_its_row():
    with pytest.raises(LinAlgError, match="row 2$"):
        rs.solve_tridiagonal([0, 0, 0], [1, 1, 0, 1], [1, 1, 1], [1, 1, 1, 1])
    for rows in [5, 16, 1000]:
        side, diagonal = -np.ones(rows - 1), np.array([1, *[2] * (rows - 2), 1])
        with pytest.raises(LinAlgError, match=f"row {rows - 1}$"):
            rs.solve_tridiagonal(side, diagonal, side, np.ones(rows))
    assert not np.isfinite(rs.solve_tridiagonal([0], [1e-300, 1], [0], [1e300, 1])[0])
    assert np.isnan(rs.solve_tridiagonal([0], [1, 1], [0], [1, np.nan])[1])
