import pytest

import rocsparse as rs

torch = pytest.importorskip("torch")


@pytest.fixture
def leaf(kind, samples):
    if kind.library != "torch":
        pytest.skip("only PyTorch has gradients")
    return lambda *shape, dtype: kind.dense(samples.dense(*shape, dtype=dtype)).requires_grad_()


def check_gradients(function, *inputs):
    assert torch.autograd.gradcheck(function, inputs, fast_mode=True)
    assert torch.autograd.gradgradcheck(function, inputs, fast_mode=True)


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
@pytest.mark.parametrize("columns", [(), (3,)])
def test_spmm(leaf, samples, format, dtype, columns):
    S = samples.untidy(format)
    A, values, X = rs.matrix(S), leaf(*S.data.shape, dtype=dtype), leaf(18, *columns, dtype=dtype)
    S.data = values.detach().cpu().numpy()
    expected = torch.from_numpy(S @ X.detach().cpu().numpy())
    assert torch.allclose(rs.torch.spmm(A, values, X).cpu(), expected)
    check_gradients(lambda values, X: rs.torch.spmm(A, values, X), values, X)


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
def test_sddmm(leaf, samples, format, dtype):
    S = samples.untidy(format)
    A, X, Y = rs.matrix(S), leaf(12, 3, dtype=dtype), leaf(3, 18, dtype=dtype)
    entries = S.tocoo()
    expected = (X @ Y)[entries.row.tolist(), entries.col.tolist()]
    assert torch.allclose(rs.torch.sddmm(A, X, Y), expected)
    check_gradients(lambda X, Y: rs.torch.sddmm(A, X, Y), X, Y)


@pytest.mark.parametrize("name", ["float16", "bfloat16"])
def test_16_bit_values_and_their_gradients(leaf, samples, name):
    A, dtype = rs.matrix(samples.untidy("csr")), getattr(torch, name)
    short = [leaf(*shape, dtype="float32").detach().to(dtype) for shape in [(40,), (18, 8)]]
    results = []
    for inputs in (short, [tensor.double() for tensor in short]):
        inputs = [tensor.requires_grad_() for tensor in inputs]
        Y = rs.torch.spmm(A, *inputs)
        results.append([Y, *torch.autograd.grad(Y, inputs, torch.ones_like(Y))])
    for found, exact in zip(*results):
        assert found.dtype == dtype
        assert torch.allclose(found.double(), exact, rtol=torch.finfo(dtype).eps, atol=1e-6)
    assert A.with_values(short[0].detach()).to_torch().dtype == dtype


def test_no_gradient_is_lost_silently(leaf, samples):
    A, x = rs.matrix(samples.poisson(2)), leaf(4, dtype="float64")
    for call in [A.matvec, rs.ilu0(A).solve, lambda x: rs.solve_tridiagonal(x, x, x, x)]:
        with pytest.raises(ValueError, match="no gradient"):
            call(x)
    S = torch.diag(x).to_sparse()
    with pytest.raises(ValueError, match="no gradient"):
        rs.matrix(S)
    assert rs.torch.spmm(S, x, x).requires_grad
    with torch.no_grad():
        assert torch.equal(A @ x, A @ x.detach())


def test_lazy_conjugates_and_negations(samples):
    S = samples.poisson(2)
    z = torch.from_numpy(samples.dense(4, dtype="complex128"))
    for x in [z.conj(), z.conj().imag]:
        expected = S @ x.resolve_conj().resolve_neg().numpy()
        assert torch.allclose(rs.matrix(S) @ x, torch.from_numpy(expected))


def test_tensors_that_are_refused(samples):
    A = rs.matrix(samples.poisson(2))
    with pytest.raises(ValueError, match="meta"):
        A @ torch.ones(4, device="meta")
    with pytest.raises(ValueError, match="3 dimensions"):
        rs.matrix(torch.ones(2, 2, 2).to_sparse())
    with pytest.raises(TypeError, match="two sparse dimensions"):
        rs.matrix(torch.ones(2, 2).to_sparse(1))
    with pytest.raises(TypeError, match="tensors"):
        rs.torch.spmm(A, A.values, torch.ones(4))
    with pytest.raises(TypeError, match="different kinds"):
        rs.sddmm(A, torch.ones(4, 1), [[1, 1, 1, 1]])
