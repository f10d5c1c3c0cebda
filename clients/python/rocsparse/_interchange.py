"""From and to the sparse matrices of SciPy, CuPy and PyTorch."""

import weakref
from importlib import import_module
from math import prod
from typing import Any

from . import _core
from ._pattern import Pattern
from ._spaces import Array, Block, Space, is_sparse, library_of, locate, space_of, tensor_space
from ._types import is_integer, name_of, widen


def read(source: Any) -> tuple[Pattern, Block]:
    if not is_sparse(source):
        raise TypeError(
            f"expected a sparse matrix of SciPy, CuPy or PyTorch, but got {type(source).__name__}"
        )
    if len(source.shape) != 2:
        raise ValueError(f"the matrix has {len(source.shape)} dimensions instead of 2")
    shape = (int(source.shape[0]), int(source.shape[1]))
    is_tensor = library_of(source) == "torch"
    if is_tensor and source.requires_grad and import_module("torch").is_grad_enabled():
        raise ValueError("a matrix has no gradient: use rocsparse.torch.spmm, or detach()")
    format, *arrays = _tensor_arrays(source.detach()) if is_tensor else _matrix_arrays(source)
    space, values = locate(arrays[2])
    major, minor = space.adopt(arrays[0]), space.adopt(arrays[1])

    if values.ndim != (3 if format == "bsr" else 1):
        raise ValueError(f"the values of a {format} matrix cannot have shape {tuple(values.shape)}")
    block = (values.shape[1], values.shape[2]) if format == "bsr" else (1, 1)
    if 0 in block or shape[0] % block[0] or shape[1] % block[1]:
        raise ValueError(f"blocks of shape {block} do not fit a matrix of shape {shape}")
    count = _count_entries(format, (shape[0] // block[0], shape[1] // block[1]), major, minor)
    if len(values) < count or (format == "coo" and len(values) != count):
        raise ValueError(f"the matrix has {count} entries, but {len(values)} values")
    pattern = Pattern.of(space, format, shape, major, minor[:count], block)

    # SciPy and CuPy tidy a matrix in place whenever one of their routines wants that.
    may_move = not is_tensor and source.format == format and not all(_tidiness(source))
    if may_move:
        watched, before = weakref.ref(source), _tidiness(source)
        pattern.source_was_reordered = lambda: (
            (now := watched()) is not None and _tidiness(now) != before
        )
    values = values[:count].reshape(count * prod(block))
    return pattern, space.put(values, space.value_type(values), copy=may_move)


def _tidiness(source: Any) -> tuple[bool, bool]:
    """Both libraries keep these flags once they have worked them out."""
    return bool(source.has_canonical_format), source.format == "coo" or bool(
        source.has_sorted_indices
    )


def _matrix_arrays(source: Any) -> tuple[str, Array, Array, Array]:
    if source.format in ("csr", "csc", "bsr"):
        return source.format, source.indptr, source.indices, source.data
    if source.format != "coo":
        source = source.tocoo()
    return "coo", source.row, source.col, source.data


def _tensor_arrays(source: Any) -> tuple[str, Array, Array, Array]:
    format = str(source.layout).removeprefix("torch.sparse_")
    if format in ("csr", "bsr"):
        return format, source.crow_indices(), source.col_indices(), source.values()
    if format == "csc":
        return format, source.ccol_indices(), source.row_indices(), source.values()
    if format != "coo" or source.dense_dim() > 0:
        raise TypeError("the tensor is not in CSR, CSC, COO or BSR with two sparse dimensions")
    return format, source._indices()[0], source._indices()[1], source._values()


def _count_entries(format: str, shape: tuple[int, int], major: Array, minor: Array) -> int:
    """Refuses all that could lead a kernel outside an array."""
    for array in (major, minor):
        if array.ndim != 1 or not is_integer(name_of(array.dtype)):
            raise TypeError("the matrix's indices are not a vector of integers")
    if format == "coo":
        if len(major) != len(minor):
            raise ValueError(f"the matrix has {len(major)} row and {len(minor)} column indices")
        _require_below(major, shape[0], "row")
        _require_below(minor, shape[1], "column")
        return len(minor)
    lines, length = (shape[1], shape[0]) if format == "csc" else shape
    if len(major) != lines + 1:
        raise ValueError(f"the matrix has {len(major)} offsets instead of {lines + 1}")
    count = int(major[-1])
    if int(major[0]) != 0 or count > len(minor) or (major[1:] < major[:-1]).any():
        raise ValueError(f"the matrix's offsets do not rise from 0 to at most {len(minor)}")
    _require_below(minor[:count], length, "row" if format == "csc" else "column")
    return count


def _require_below(indices: Array, end: int, name: str) -> None:
    for index in (int(indices.min()), int(indices.max())) if len(indices) else ():
        if not 0 <= index < end:
            raise ValueError(f"{name} index {index} is outside the matrix, which has {end} {name}s")


def _copies(space: Space, pattern: Pattern, values: Block, dtype: str, index: str) -> list[Array]:
    """Copies, because these libraries sort a matrix in place when it suits them."""
    arrays = [
        space.contiguous(space.adopt(block.array()), kind, copy=True)
        for block, kind in ((pattern.major, index), (pattern.minor, index), (values, dtype))
    ]
    if pattern.format == "bsr":
        arrays[2] = arrays[2].reshape(len(arrays[1]), *pattern.block)
    return arrays


def write_matrix(library: str, pattern: Pattern, values: Block) -> Any:
    if library == "cupy":
        pattern = pattern.without_blocks()
        module, suffix = import_module("cupyx.scipy.sparse"), "_matrix"
    else:
        module, suffix = import_module("scipy.sparse"), "_array"
    space = space_of(library, values.space.device, library == "cupy")
    wide = values.cast(widen(values.dtype))
    major, minor, data = _copies(space, pattern, wide, wide.dtype, pattern.minor.dtype)
    arrays = (data, (major, minor)) if pattern.format == "coo" else (data, minor, major)
    return getattr(module, pattern.format + suffix)(arrays, shape=pattern.shape)


def write_tensor(pattern: Pattern, values: Block, device: Any) -> Any:
    torch = import_module("torch")
    if device is None:
        device = f"cuda:{values.space.device}" if values.space.on_device else "cpu"
    space = tensor_space(torch.empty(0, device=device).device, _core.current_device())
    # PyTorch's compressed layouts must be sorted, and have no duplicates.
    if pattern.format != "coo" and not pattern.is_ordered:
        pattern = pattern.coordinates
    major, minor, data = _copies(space, pattern, values, values.dtype, "int64")
    if pattern.format == "coo":
        return torch.sparse_coo_tensor(torch.stack((major, minor)), data, pattern.shape)
    return getattr(torch, f"sparse_{pattern.format}_tensor")(major, minor, data, pattern.shape)
