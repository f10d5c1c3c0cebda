import numpy as np
import pytest
import scipy.sparse

import rocsparse as rs

WIDE = scipy.sparse.csr_matrix(np.ones((2, 3)))
SQUARE = scipy.sparse.eye(3, format="csr")


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: rs.matrix(np.eye(2)), TypeError, "got ndarray"),
        (lambda: rs.matrix(None), TypeError, "got NoneType"),
        (lambda: rs.matrix(WIDE.astype(np.longdouble)), TypeError, "float128"),
        (lambda: rs.Matrix(1, 2), TypeError, "made by"),
        (lambda: rs.matrix(WIDE) @ np.ones(2), ValueError, r"\(2,\).*\(2, 3\)"),
        (lambda: rs.matrix(WIDE) @ np.ones((3, 1, 1)), ValueError, "shape"),
        (lambda: rs.matrix(WIDE) @ 2, ValueError, "shape"),
        (lambda: rs.matrix(WIDE) @ ["a", "b", "c"], TypeError, "str"),
        (lambda: rs.matrix(WIDE) @ [None] * 3, ValueError, "shape"),
        (lambda: rs.matrix(WIDE) @ np.ma.ones(3), TypeError, "masked"),
        (lambda: np.ones(3) @ rs.matrix(WIDE), ValueError, "no product"),
        (lambda: rs.matrix(WIDE) @ WIDE, ValueError, "no product"),
        (lambda: rs.matrix(WIDE) + SQUARE, ValueError, "no sum"),
        (lambda: rs.matrix(WIDE) + 1, TypeError, "got int"),
        (lambda: rs.matrix(WIDE).with_values(np.ones(5)), ValueError, "6 values"),
        (lambda: rs.sddmm(WIDE, np.ones((2, 4)), np.ones((3, 4))), ValueError, "no product"),
        (lambda: rs.sddmm(WIDE, np.ones(2), np.ones(3)), ValueError, "no product"),
        (lambda: rs.sddmm(SQUARE, SQUARE, SQUARE), TypeError, "dense"),
        (lambda: rs.ilu0(WIDE), ValueError, "square"),
        (lambda: rs.ic0(SQUARE).solve(np.ones(4)), ValueError, "shape"),
        (lambda: rs.ic0(SQUARE).update(np.ones(4)), ValueError, "3 values"),
        (lambda: rs.solve_tridiagonal([1], [1, 1, 1], [1, 1], [1, 1, 1]), ValueError, "disagree"),
        (lambda: rs.solve_tridiagonal([1], [1, 1], [1], [1, 1, 1]), ValueError, "disagree"),
        (lambda: rs.solve_tridiagonal(1, 1, 1, 1), ValueError, "disagree"),
    ],
)
def test_the_error_names_the_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_result_beyond_the_memory():
    for rows in [2**45, 2**62]:
        with pytest.raises(MemoryError):
            rs.matrix(scipy.sparse.coo_matrix((rows, 1))) @ np.ones(1)


@pytest.mark.parametrize("index", [-1, 18, 2**32 + 1, -(2**63)])
def test_each_corrupt_index_is_refused(samples, format, index):
    for name in ["row", "col"] if format == "coo" else ["indptr", "indices"]:
        for place in [0, 3, -1]:
            S = samples.untidy(format)
            array = getattr(S, name).astype(np.int64)
            array[place] = 41 if name == "indptr" and index == 18 else index
            if name in ("row", "col") and hasattr(S, "coords"):
                S.coords = (array, S.col) if name == "row" else (S.row, array)
            else:
                setattr(S, name, array)
            with pytest.raises(ValueError, match="outside the matrix|offsets"):
                rs.matrix(S)


@pytest.mark.parametrize("name", ["indptr", "indices", "data"])
@pytest.mark.parametrize("spoil", [lambda a: a[:-1], lambda a: a[None], lambda a: None])
def test_misshapen_arrays_are_refused(samples, name, spoil):
    S = samples.untidy("csr")
    setattr(S, name, spoil(getattr(S, name)))
    with pytest.raises((TypeError, ValueError), match="matrix"):
        rs.matrix(S)


def test_later_damage_to_the_source_does_no_harm(samples):
    S, x = samples.untidy("csr"), samples.dense(18)
    A, expected = rs.matrix(S), S @ x
    S.indices[:] = 2**30
    np.testing.assert_allclose(A @ x, expected, atol=1e-14)
