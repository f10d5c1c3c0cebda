"""Solves a Poisson problem by CuPy's conjugate gradients, without and with IC(0)."""

import cupy
import scipy.sparse
from cupyx.scipy.sparse.linalg import cg

import rocsparse as rs

line = scipy.sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], shape=(300, 300))
A = rs.matrix(scipy.sparse.kronsum(line, line))
b = cupy.ones(A.shape[0])

for name, M in [("plain", None), ("IC(0)", rs.ic0(A))]:
    steps: list[cupy.ndarray] = []
    x, _ = cg(A, b, M=M, callback=steps.append)
    residual = float(cupy.linalg.norm(b - A @ x) / cupy.linalg.norm(b))
    print(f"{name}: {len(steps)} iterations, residual {residual:.1e}")
