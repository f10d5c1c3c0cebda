"""Where arrays come from. A space is one array library on the host or on one GPU."""

import sys
from abc import ABC, abstractmethod
from functools import cache
from importlib import import_module
from math import prod
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from . import _core
from ._types import BYTES, CODES, is_integer, name_of

Array: TypeAlias = Any
"""An array of NumPy, CuPy or PyTorch."""

# The device, the stream, and whether to wait for the whole device before and after the work.
Queue: TypeAlias = tuple[int, int, bool]


class Block(NamedTuple):
    """Contiguous device memory. Its owner is an array of the space, or the copy of a host array."""

    space: "Space"
    owner: Any
    address: int
    shape: tuple[int, ...]
    dtype: str

    def array(self) -> Array:
        if self.space.on_device:
            return self.owner
        array = self.space.empty(self.shape, self.dtype)
        self.owner.download(array)
        return array

    def cast(self, dtype: str) -> "Block":
        return self if dtype == self.dtype else self.space.put(self.array(), dtype)


class Space(ABC):
    module: Any
    type_for_integers = "float64"

    def __init__(self, device: int, on_device: bool) -> None:
        """A space on the host names the GPU that it copies to."""
        if on_device and _core.platform == "host":
            raise ValueError("the array is on a GPU, but rocsparse was built for the CPU emulator")
        self.device = device
        self.on_device = on_device

    def stream(self) -> int:
        return 0

    @abstractmethod
    def address(self, array: Array) -> int: ...

    @abstractmethod
    def is_contiguous(self, array: Array) -> bool: ...

    @abstractmethod
    def empty(self, shape: tuple[int, ...], dtype: str) -> Array: ...

    @abstractmethod
    def contiguous(self, array: Array, dtype: str, copy: bool = False) -> Array: ...

    @abstractmethod
    def to_numpy(self, array: Array) -> Array: ...

    @abstractmethod
    def from_numpy(self, array: Array) -> Array: ...

    def is_plain_vector(self, array: Any, size: int, dtype: str) -> bool:
        """Whether it is one of this space on the GPU, which needs no check or conversion."""
        return False

    def value_type(self, array: Array) -> str:
        """The type in which the library computes with the array."""
        name = name_of(array.dtype)
        if name in CODES:
            return name
        if is_integer(name) or name == "bool":
            return self.type_for_integers
        raise TypeError(f"values of type {name} are not supported")

    def adopt(self, array: Array) -> Array:
        """An array of any space as one of this."""
        source, array = locate(array, self.device)
        if source is self:
            return array
        if source.on_device and self.on_device and source.device == self.device:
            return self.module.from_dlpack(array)
        return self.from_numpy(source.to_numpy(array))

    def put(self, array: Array, dtype: str, copy: bool = False) -> Block:
        array = self.contiguous(array, dtype, copy and self.on_device)
        if self.on_device:
            return Block(self, array, self.address(array), array.shape, dtype)
        block = self.new(tuple(array.shape), dtype)
        block.owner.upload(array)
        return block

    def put_matrix(self, array: Array, dtype: str) -> tuple[Block, bool]:
        """Also tells whether it lies row by row; a transposed array stays as it is."""
        by_row = self.is_contiguous(array) or not self.is_contiguous(array.T)
        return self.put(array if by_row else array.T, dtype), by_row

    def new(self, shape: tuple[int, ...], dtype: str) -> Block:
        if self.on_device:
            array = self.empty(shape, dtype)
            return Block(self, array, self.address(array), shape, dtype)
        size = prod(shape) * BYTES[dtype]
        if size > sys.maxsize:
            raise MemoryError(f"an array of shape {shape} is too large")
        memory = _core.Memory(self.device, size)
        return Block(self, memory, memory.address, shape, dtype)

    def queue(self, other: "Space | None" = None) -> Queue:
        """For work on this space's arrays and on those of another, which has its own stream."""
        stream = self.stream()
        if other is None or other is self:
            return self.device, stream, not self.on_device
        require_one_device(self.device, other.device)
        waits = not self.on_device or (other.on_device and other.stream() != stream)
        return self.device, stream, waits

    def wait(self) -> None:
        _core.synchronize(self.device, self.stream())


class NumPySpace(Space):
    module = np

    def address(self, array: Array) -> int:
        return int(array.ctypes.data)

    def is_contiguous(self, array: Array) -> bool:
        return bool(array.flags.c_contiguous)

    def empty(self, shape: tuple[int, ...], dtype: str) -> Array:
        return self.module.empty(shape, dtype)

    def contiguous(self, array: Array, dtype: str, copy: bool = False) -> Array:
        return array.astype(dtype, order="C", copy=copy)

    def to_numpy(self, array: Array) -> Array:
        return array

    def from_numpy(self, array: Array) -> Array:
        return self.module.asarray(array)


class CuPySpace(NumPySpace):
    def __init__(self, device: int) -> None:
        super().__init__(device, on_device=True)
        self.module = import_module("cupy")

    def stream(self) -> int:
        if self.module.cuda.runtime.getDevice() != self.device:
            raise ValueError(f"the array is on GPU {self.device}, which is not CuPy's current one")
        return int(self.module.cuda.get_current_stream().ptr)

    def address(self, array: Array) -> int:
        return int(array.data.ptr)

    def is_plain_vector(self, array: Any, size: int, dtype: str) -> bool:
        return bool(
            type(array) is self.module.ndarray
            and array.shape == (size,)
            and array.strides == (BYTES[dtype],)
            and name_of(array.dtype) == dtype
            and array.data.device_id == self.device
        )

    def to_numpy(self, array: Array) -> Array:
        return array.get()


class TorchSpace(Space):
    type_for_integers = "float32"

    def __init__(self, device: int, on_device: bool) -> None:
        super().__init__(device, on_device)
        self.module = import_module("torch")
        self.place = self.module.device(f"cuda:{device}" if on_device else "cpu")

    def stream(self) -> int:
        return int(self.module.cuda.current_stream(self.place).cuda_stream) if self.on_device else 0

    def address(self, array: Array) -> int:
        return int(array.data_ptr())

    def is_contiguous(self, array: Array) -> bool:
        return bool(array.is_contiguous())

    def empty(self, shape: tuple[int, ...], dtype: str) -> Array:
        return self.module.empty(shape, dtype=getattr(self.module, dtype), device=self.place)

    def contiguous(self, array: Array, dtype: str, copy: bool = False) -> Array:
        if array.requires_grad:
            if self.module.is_grad_enabled():
                raise ValueError("this call has no gradient: use rocsparse.torch, or detach()")
            array = array.detach()
        array = array.to(getattr(self.module, dtype), copy=copy)
        return array.resolve_conj().resolve_neg().contiguous()

    def to_numpy(self, array: Array) -> Array:
        name = name_of(array.dtype)
        return self.contiguous(array, "float32" if name == "bfloat16" else name).cpu().numpy()

    def from_numpy(self, array: Array) -> Array:
        native = array.astype(array.dtype.newbyteorder("="), order="C")
        return self.module.from_numpy(native).to(self.place)


def require_one_device(first: int, second: int) -> None:
    if first != second:
        raise ValueError(f"the operands are on different GPUs, {first} and {second}")


@cache
def space_of(library: str, device: int, on_device: bool) -> Space:
    if library == "cupy":
        return CuPySpace(device)
    return (TorchSpace if library == "torch" else NumPySpace)(device, on_device)


def library_of(value: object) -> str:
    """The package of an array's or a sparse matrix's class, which may be a user's subclass."""
    kind: type = type(value)
    return _library_of_class(kind)


@cache
def _library_of_class(kind: type) -> str:
    packages = {base.__module__.partition(".")[0] for base in kind.__mro__}
    if packages & {"cupy", "cupyx"}:
        return "cupy"
    return next((name for name in ("torch", "scipy") if name in packages), "numpy")


def tensor_space(place: Any, device: int | None) -> Space:
    if place.type == "cuda":
        return space_of("torch", place.index, True)
    if place.type != "cpu":
        raise ValueError(f"a tensor on device {place} is not supported")
    return space_of("torch", _core.current_device() if device is None else device, False)


def is_sparse(value: Any) -> bool:
    library = library_of(value)
    if library == "torch":
        return str(getattr(value, "layout", "")).startswith("torch.sparse")
    return library != "numpy" and hasattr(value, "tocoo")


def locate(array: Any, device: int | None = None) -> tuple[Space, Array]:
    """A dense array and its space. One on the host goes with `device`, or with the current GPU."""
    library = library_of(array)
    if is_sparse(array):
        raise TypeError("expected a dense array, but got a sparse matrix")
    if library == "cupy" and hasattr(array, "__dlpack__"):
        return space_of("cupy", array.device.id, True), array
    if library == "torch" and hasattr(array, "__dlpack__"):
        return tensor_space(array.device, device), array
    if isinstance(array, np.ma.MaskedArray):
        raise TypeError("a masked array is not supported: call filled() on it")
    space = space_of("numpy", _core.current_device() if device is None else device, False)
    return space, np.asarray(array)
