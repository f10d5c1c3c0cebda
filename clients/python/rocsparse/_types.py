"""Element types, by the names that NumPy, CuPy and PyTorch share."""

from functools import cache
from typing import Any

import numpy as np

# The numbers of rocsparse_datatype.
CODES = {
    "float16": 150,
    "float32": 151,
    "float64": 152,
    "complex64": 154,
    "complex128": 155,
    "bfloat16": 168,
}
BYTES = {
    "float16": 2,
    "bfloat16": 2,
    "float32": 4,
    "float64": 8,
    "complex64": 8,
    "complex128": 16,
    "int32": 4,
    "int64": 8,
}
MOST_INT32 = 2**31 - 1


@cache
def name_of(dtype: Any) -> str:
    return dtype.name if isinstance(dtype, np.dtype) else str(dtype).removeprefix("torch.")


def is_integer(name: str) -> bool:
    return name.startswith(("int", "uint"))


def is_complex(name: str) -> bool:
    return name.startswith("complex")


@cache
def promote(first: str, second: str) -> str:
    """The narrowest type that holds the values of both."""
    if first == second:
        return first
    is_double = bool({first, second} & {"float64", "complex128"})
    if is_complex(first) or is_complex(second):
        return "complex128" if is_double else "complex64"
    return "float64" if is_double else "float32"


def widen(name: str) -> str:
    """For the routines that take no 16-bit values."""
    return promote(name, "float32")
