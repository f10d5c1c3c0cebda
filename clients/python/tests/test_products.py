import copy
import gc
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import scipy.sparse
from numpy.testing import assert_allclose, assert_array_equal

import rocsparse as rs

TYPES = ["float32", "float64", "complex64", "complex128"]


def assert_close(found, expected):
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    assert_allclose(found, expected, rtol=0, atol=100 * np.finfo(expected.dtype).eps)


@pytest.mark.parametrize("dtype", TYPES)
def test_untidy_matrices_by_vectors_and_matrices(kind, samples, format, dtype):
    S = samples.untidy(format, dtype=dtype)
    D, A = S.toarray(), rs.matrix(kind.sparse(S))
    assert (A.shape, A.dtype, A.nnz) == (S.shape, S.dtype, S.data.size)
    for columns in [(), (1,), (5,)]:
        x, y = samples.dense(18, *columns, dtype=dtype), samples.dense(12, *columns, dtype=dtype)
        assert_close(kind.host(A @ kind.dense(x)), D @ x)
        assert_close(kind.host(A.T @ kind.dense(y)), D.T @ y)
        assert_close(kind.host(A.T.T @ kind.dense(x)), D @ x)
        assert_close(kind.host(A.rmatvec(kind.dense(y))), D.conj().T @ y)
        assert_close(kind.host(kind.dense(y.T) @ A), y.T @ D)


@pytest.mark.parametrize("block", [(3, 3), (2, 3), (1, 1)])
def test_sorted_blocks(kind, samples, block):
    S = samples.untidy("coo").tobsr(block)
    S.sort_indices()
    x = samples.dense(18)
    assert_close(kind.host(rs.matrix(kind.sparse(S)) @ kind.dense(x)), S @ x)


def test_strided_and_transposed_operands(kind, samples):
    S = samples.untidy("csr")
    A, X = rs.matrix(kind.sparse(S)), samples.dense(36, 36)
    for view in [
        lambda M: M[::2, 3],
        lambda M: M[3, :18],
        lambda M: M[:4, :18].T,
        lambda M: M.reshape(72, 18).T,
        lambda M: M[1::2, 2:30:3],
    ]:
        assert_close(kind.host(A @ view(kind.dense(X))), S @ view(X))


def test_only_plain_vectors_take_the_short_way(kind):
    S = scipy.sparse.random(5, 8, 0.5, "csr", random_state=1)
    A, x = rs.matrix(kind.sparse(S)), np.arange(16.0)
    given = kind.dense(x)
    assert_close(kind.host(A @ given[8:]), S @ x[8:])
    assert_close(kind.host(A @ given[::2]), S @ x[::2])
    assert_close(kind.host(A @ kind.dense(np.arange(8))), S @ x[:8])
    with pytest.raises(ValueError, match="does not fit"):
        A @ given


def test_arrays_that_only_numpy_has(samples):
    S, x = samples.untidy("csr"), samples.dense(18)
    frozen = x.copy()
    frozen.flags.writeable = False
    unaligned = np.frombuffer(b"." + x.tobytes(), offset=1)
    for operand in [x[::-1], x.astype(">f8"), frozen, unaligned, list(x), np.broadcast_to(2.0, 18)]:
        assert_close(rs.matrix(S) @ operand, S @ np.array(operand, dtype=float))


@pytest.mark.parametrize("format", ["lil", "dok", "dia"])
def test_other_formats_of_scipy(samples, format):
    S, x = samples.untidy("coo").asformat(format), samples.dense(18)
    assert_close(rs.matrix(S) @ x, S @ x)


def test_wide_indices_and_spare_room(samples):
    S, x = samples.untidy("csr"), samples.dense(18)
    expected = S @ x
    S.indptr = S.indptr.astype(np.int64)
    S.indices = np.append(S.indices, [-7, 2**40])
    S.data = np.append(S.data, [np.nan, np.nan])
    assert_close(rs.matrix(S) @ x, expected)


def test_indices_beyond_32_bits():
    S = scipy.sparse.coo_matrix(([1.0], ([2**40], [1])), (2**41, 2))
    assert rs.matrix(S).T.to_scipy().col.tolist() == [2**40]
    with pytest.raises(ValueError, match="fewer than"):
        rs.matrix(S) + S


@pytest.mark.parametrize("first", TYPES)
@pytest.mark.parametrize("second", [*TYPES, "float16"])
def test_mixed_types_promote(kind, samples, first, second):
    S, x = samples.untidy("csr", dtype=first), samples.dense(18, dtype=second)
    dtype = np.promote_types(first, second)
    expected = (S.tocoo().data.astype(dtype) * x[S.indices]).astype(dtype)
    expected = scipy.sparse.csr_matrix((expected, S.indices, S.indptr), S.shape).sum(1).A1
    assert_close(kind.host(rs.matrix(kind.sparse(S)) @ kind.dense(x)), expected)


def test_integers_become_floats(kind):
    S = scipy.sparse.csr_matrix([[1, 2], [0, 3]])
    y = kind.host(rs.matrix(kind.sparse(S)) @ kind.dense(np.array([True, True])))
    assert y.dtype == ("float32" if kind.library == "torch" else "float64")
    assert y.tolist() == [3, 3]


def test_float16_sums_in_float32(kind):
    ones = np.ones(3000, "float16")
    A = rs.matrix(scipy.sparse.csr_matrix(np.ones((1, 3000)))).with_values(kind.dense(ones))
    assert_close(kind.host(A @ kind.dense(ones)), np.array([3000], "float16"))
    X = kind.dense(np.ones((3000, 2), "float16"))
    assert_close(kind.host(A @ X), np.full((1, 2), 3000, "float16"))
    assert rs.sddmm(scipy.sparse.eye(2), X.T, X).to_scipy().data.tolist() == [3000, 3000]


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
def test_sddmm_keeps_the_order_of_the_entries(kind, samples, format, dtype):
    S = samples.untidy(format)
    X, Y = samples.dense(12, 7, dtype=dtype), samples.dense(18, 7, dtype=dtype)
    C = rs.sddmm(kind.sparse(S), kind.dense(X), kind.dense(Y).T)
    entries = S.tocoo()
    assert_close(kind.host(C.values), (X @ Y.T)[entries.row, entries.col])


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
def test_sparse_products_and_sums(kind, samples, format, dtype):
    S, R = samples.untidy(format, dtype=dtype), samples.untidy("csr", dtype="float32")
    A, B = rs.matrix(kind.sparse(S)), rs.matrix(R)
    D, E = S.toarray(), R.astype(dtype).toarray()
    for found, expected in [
        (A @ B.T, D @ E.T),
        (A + B, D + E),
        (B - A, E - D),
        (A + S, D + D),
        (R - A, E - D),
        (R + A, D + E),
    ]:
        assert_allclose(found.to_scipy().toarray(), expected, atol=1e-5)
        assert found.dtype == dtype
        assert found.to_scipy().has_canonical_format
    x = samples.dense(12, dtype=dtype)
    assert_allclose(kind.host((A @ A.T + A @ A.T) @ kind.dense(x)), 2 * D @ D.T @ x, atol=1e-4)


@pytest.mark.parametrize("shape", [(0, 0), (0, 3), (3, 0), (3, 2)])
@pytest.mark.parametrize("format", ["csr", "csc", "coo"])
def test_matrices_without_entries(shape, format):
    A = rs.matrix(scipy.sparse.coo_matrix(shape).asformat(format))
    for columns in [(), (0,), (2,)]:
        assert_array_equal(A @ np.ones((shape[1], *columns)), np.zeros((shape[0], *columns)))
    assert rs.sddmm(A, np.ones((shape[0], 2)), np.ones((2, shape[1]))).nnz == 0
    assert (A + A).to_scipy().shape == shape
    assert_array_equal((A @ A.T).to_scipy().toarray(), np.zeros((shape[0], shape[0])))


def test_factors_without_columns(samples):
    C = rs.sddmm(samples.untidy("csr"), np.ones((12, 0)), np.ones((0, 18)))
    assert_array_equal(C.values, np.zeros(40))


@pytest.mark.parametrize("tidy", [False, True])
def test_round_trips_are_copies(kind, samples, format, tidy):
    S = samples.untidy(format)
    if tidy:
        S.sum_duplicates()
    A = rs.matrix(kind.sparse(S))
    exported = A.to_scipy()
    assert exported.format == A.format
    assert_array_equal(exported.data.ravel(), S.data.ravel())
    exported.sum_duplicates()
    exported.data[:] = 0
    back = {"numpy": A.to_scipy, "cupy": A.to_cupy, "torch": A.to_torch}[kind.library]()
    again = rs.matrix(back)
    assert again.format == format or not tidy
    assert_array_equal(kind.host(again.values), S.data.ravel())
    assert_close(again.to_scipy().toarray(), S.toarray())


def test_copies_and_pickles(kind, samples, format):
    S, x = samples.untidy(format), samples.dense(18)
    A = rs.matrix(kind.sparse(S))
    for other in [copy.deepcopy(A), pickle.loads(pickle.dumps(A))]:
        assert_array_equal(kind.host(other.values), S.data.ravel())
        assert_close(other @ x, S @ x)


def test_values_outlive_the_work_on_another_stream(kind, samples):
    if not kind.on_gpu:
        pytest.skip("host arrays have no streams")
    S = samples.poisson(300)
    A, X = rs.matrix(kind.sparse(S)), kind.dense(np.ones((S.shape[0], 256)))
    doubled = A.with_values(2 * A.values)
    expected = kind.host(doubled @ X)
    with kind.new_stream():
        results = [doubled @ X for _ in range(20)]
    del doubled
    assert_array_equal(kind.host(0 * A.values), 0 * S.data)
    assert_array_equal(kind.host(results[-1]), expected)


def test_device_values_are_shared_and_host_values_copied(kind, samples):
    S, x = samples.untidy("csr"), samples.dense(18)
    values = kind.dense(S.data)
    A = rs.matrix(S).with_values(values)
    assert_close(A @ x, S @ x)
    values *= 2
    del values
    gc.collect()
    assert_close(A @ x, (2 if kind.on_gpu else 1) * S @ x)


def test_a_host_matrix_takes_any_operand(kind, samples):
    S, x = samples.untidy("csc"), samples.dense(18, 3)
    assert_close(kind.host(rs.matrix(S) @ kind.dense(x)), S @ x)


def test_threads_share_a_matrix(samples):
    S = samples.poisson(12)
    A, x = rs.matrix(S), samples.dense(144)

    def multiply(factor):
        return A.with_values(factor * S.data) @ x

    with ThreadPoolExecutor(4) as pool:
        for factor, y in enumerate(pool.map(multiply, range(24))):
            assert_allclose(y, factor * S @ x, atol=1e-12)
