import re
import runpy
from pathlib import Path

import pytest

import rocsparse as rs

PACKAGE = Path(__file__).resolve().parents[1]


def test_the_readme(capsys):
    (code,) = re.findall(
        r"```python\n(.*?)```", (PACKAGE / "../../README.md").read_text(), re.DOTALL
    )
    exec(code, {})  # noqa: S102
    assert capsys.readouterr().out == "[ 2.  9. 28.]\n[1. 2. 3.]\n"


def test_graph_attention(capsys):
    pytest.importorskip("torch")
    runpy.run_path(str(PACKAGE / "examples/graph_attention.py"), run_name="__main__")
    losses = [float(loss) for loss in re.findall(r"loss (\S+)", capsys.readouterr().out)]
    assert losses[-1] < losses[0] / 2


@pytest.mark.skipif(rs.platform == "host", reason="there is no GPU")
def test_preconditioned_cg(capsys):
    pytest.importorskip("cupy")
    runpy.run_path(str(PACKAGE / "examples/preconditioned_cg.py"), run_name="__main__")
    plain, preconditioned = map(int, re.findall(r"(\d+) iterations", capsys.readouterr().out))
    assert preconditioned < plain / 2
