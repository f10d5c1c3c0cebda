"""Times the package beside CuPy and PyTorch on a 3D Poisson matrix. Needs both, and a GPU."""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

import cupy
import cupyx.scipy.sparse
import cupyx.scipy.sparse.linalg
import scipy.sparse
import torch

import rocsparse as rs

Call = Callable[[], Any]


def milliseconds(call: Call, repeats: int = 21) -> float:
    """The median of the time from a call until the GPU is idle, after a warm-up."""
    times = []
    for _ in range(repeats + 1):
        torch.cuda.synchronize()
        start = time.perf_counter()
        call()
        torch.cuda.synchronize()
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times[1:])


def compare(title: str, ours: Call, theirs: Call, tolerance: float, repeats: int = 21) -> None:
    found, expected = (cupy.from_dlpack(call()) for call in (ours, theirs))
    error = float(cupy.linalg.norm(found - expected) / cupy.linalg.norm(expected))
    if not error <= tolerance:
        raise SystemExit(f"{title}: the results differ by {error:.1e}")
    own, other = milliseconds(ours, repeats), milliseconds(theirs, repeats)
    print(f"{title:<40}{own:>10.3f}{other:>10.3f}{other / own:>10.2f}")


def beside_cupy(host: Any) -> None:
    linalg = cupyx.scipy.sparse.linalg
    S = cupyx.scipy.sparse.csr_matrix(host)
    A, b = rs.matrix(S), cupy.random.default_rng(1).random(S.shape[0])

    L = cupyx.scipy.sparse.tril(S, format="csr")
    solver = rs.TriangularSolver(L)
    compare(
        "triangular solve, CuPy",
        lambda: solver.solve(b),
        lambda: linalg.spsolve_triangular(L, b),
        1e-12,
    )
    M, theirs = rs.ilu0(A), linalg.spilu(S, fill_factor=1)
    compare("ILU(0) application, CuPy", lambda: M.solve(b), lambda: theirs.solve(b), 1e-12)
    compare(
        "CG: IC(0) with its set-up, CuPy's plain",
        lambda: linalg.cg(fresh := rs.matrix(S), b, M=rs.ic0(fresh))[0],
        lambda: linalg.cg(S, b)[0],
        1e-3,
        repeats=3,
    )

    calls = 200
    A @ b
    torch.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(calls):
        A @ b
    print(f"host time of A @ x: {1e6 * (time.perf_counter() - start) / calls:.1f} µs")


def beside_torch(host: Any) -> None:
    A = rs.matrix(rs.matrix(host.astype("float32")).to_torch("cuda"))
    S = A.to_torch()
    X, Y, G = (torch.rand(A.shape[0], 64, device="cuda") for _ in range(3))
    compare(
        "SDDMM at k = 64, PyTorch",
        lambda: rs.torch.sddmm(A, X, Y.T),
        lambda: torch.sparse.sampled_addmm(S, X, Y.T, beta=0).values(),
        1e-5,
    )

    values = A.values.clone()
    for leaf in (S, X, values):
        leaf.requires_grad_()
    compare(
        "SpMM and both its gradients, PyTorch",
        lambda: torch.autograd.grad(rs.torch.spmm(A, values, X), (values, X), G)[1],
        lambda: torch.autograd.grad(torch.sparse.mm(S, X), (S, X), G)[1],
        1e-5,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", nargs="?", type=int, default=100, help="of the grid (100)")
    side = parser.parse_args().side
    line = scipy.sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], shape=(side, side))
    host = scipy.sparse.kronsum(scipy.sparse.kronsum(line, line), line, format="csr")
    host.sort_indices()
    print(f"poisson3d:{side} on {torch.cuda.get_device_name()}")
    print(f"CuPy {cupy.__version__}, PyTorch {torch.__version__}")
    print(f"{'':<40}{'ours, ms':>10}{'peer, ms':>10}{'speed-up':>10}")
    beside_torch(host)
    beside_cupy(host)


if __name__ == "__main__":
    main()
