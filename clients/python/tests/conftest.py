"""The fixture `kind` runs a test with each array library that is present."""

import contextlib

import numpy as np
import pytest
import scipy.sparse

import rocsparse as rs


class Kind:
    """Moves the tests' SciPy matrices and NumPy arrays into one library, entry for entry."""

    def __init__(self, library, device=None):
        self.library = library
        self.device = device
        self.on_gpu = library == "cupy" or device == "cuda"
        if self.on_gpu and rs.platform == "host":
            pytest.skip("there is no GPU")
        self.module = pytest.importorskip(library)

    def dense(self, array):
        if self.library == "torch":
            return self.module.from_numpy(np.array(array)).to(self.device)
        return self.module.array(array)

    def sparse(self, S):
        if self.library == "numpy":
            return S
        # PyTorch's compressed layouts take only tidy matrices.
        if self.library == "torch" and S.format != "coo" and not S.has_canonical_format:
            S = S.tocoo()
        if S.format == "coo":
            major, minor = S.row, S.col
        else:
            major, minor = S.indptr, S.indices
        major, minor, data = map(self.dense, (major, minor, S.data))
        if self.library == "torch":
            if S.format == "coo":
                indices = self.module.stack((major, minor)).long()
                return self.module.sparse_coo_tensor(indices, data, S.shape)
            return getattr(self.module, f"sparse_{S.format}_tensor")(major, minor, data, S.shape)
        if S.format == "bsr" or S.dtype.kind in "iu":
            pytest.skip("CuPy has no such matrix")
        make = getattr(pytest.importorskip("cupyx.scipy.sparse"), f"{S.format}_matrix")
        return make((data, (major, minor)) if S.format == "coo" else (data, minor, major), S.shape)

    def host(self, array):
        """Also asserts that the array is of this kind."""
        if self.library == "torch":
            assert array.device.type == self.device
            return array.detach().cpu().numpy()
        assert type(array) is self.module.ndarray
        return array.get() if self.on_gpu else array

    def new_stream(self):
        if self.library == "cupy":
            return self.module.cuda.Stream(non_blocking=True)
        return self.module.cuda.stream(self.module.cuda.Stream())


KINDS = {
    "numpy": ("numpy", None),
    "torch-cpu": ("torch", "cpu"),
    "torch-gpu": ("torch", "cuda"),
    "torch-gpu-stream": ("torch", "cuda"),
    "cupy": ("cupy", None),
    "cupy-stream": ("cupy", None),
}


@pytest.fixture(params=KINDS)
def kind(request):
    chosen = Kind(*KINDS[request.param])
    with chosen.new_stream() if request.param.endswith("stream") else contextlib.nullcontext():
        yield chosen


class Samples:
    def __init__(self):
        self.random = np.random.default_rng(1)

    def dense(self, *shape, dtype="float64"):
        values = self.random.uniform(-1, 1, shape)
        if np.dtype(dtype).kind == "c":
            values = values + 1j * self.random.uniform(-1, 1, shape)
        return values.astype(dtype)

    def untidy(self, format, shape=(12, 18), dtype="float64", diagonal=0):
        """Unsorted and with duplicates, also on the diagonal if that is given."""
        block = (2, 2) if format == "bsr" else (1, 1)
        rows, columns = (
            self.random.integers(0, size // side, 40) for size, side in zip(shape, block)
        )
        data = self.dense(40, *block, dtype=dtype)
        if diagonal:
            twice = np.tile(np.arange(shape[0] // block[0]), 2)
            rows, columns = np.append(rows, twice), np.append(columns, twice)
            halves = np.tile(np.eye(block[0]) * diagonal / 2, (len(twice), 1, 1))
            data = np.concatenate((data, halves.astype(dtype)))
        if format == "coo":
            return scipy.sparse.coo_matrix((data.ravel(), (rows, columns)), shape)
        major, minor = (columns, rows) if format == "csc" else (rows, columns)
        order = np.argsort(major, kind="stable")
        lines = shape[format == "csc"] // block[0]
        offsets = np.searchsorted(major[order], np.arange(lines + 1))
        data = data[order] if format == "bsr" else data[order].ravel()
        return getattr(scipy.sparse, f"{format}_matrix")((data, minor[order], offsets), shape)

    @staticmethod
    def poisson(side):
        line = scipy.sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], (side, side))
        return scipy.sparse.kronsum(line, line).tocsr()


@pytest.fixture
def samples():
    return Samples()


@pytest.fixture(params=["csr", "csc", "coo", "bsr"])
def format(request):
    return request.param
