"""Trains one attention layer to tell the two communities of a random graph apart."""

import torch

import rocsparse as rs

device = "cpu" if rs.platform == "host" else "cuda"
torch.manual_seed(1)
nodes, edges, width = 200, 2000, 16

# Edges join nodes of the same parity. The features are mostly noise.
targets = torch.randint(nodes, (edges,), device=device)
sources = (targets + 2 * torch.randint(nodes, (edges,), device=device)) % nodes
labels = torch.arange(nodes, device=device) % 2
features = torch.randn(nodes, width, device=device) + 0.3 * labels[:, None]
links = torch.sparse_coo_tensor(
    torch.stack((targets, sources)), torch.ones(edges, device=device), (nodes, nodes)
)
graph = rs.matrix(links)

query, key, value = (torch.nn.Linear(width, size, device=device) for size in (width, width, 2))
optimizer = torch.optim.Adam([*query.parameters(), *key.parameters(), *value.parameters()], 0.03)
for step in range(31):
    # One score for each edge, in the order of `targets`; then a softmax over each node's edges.
    scores = rs.torch.sddmm(graph, query(features), key(features).T) / width**0.5
    weights = (scores - scores.max()).exp()
    totals = rs.torch.spmm(graph, weights, torch.ones(nodes, device=device))
    logits = rs.torch.spmm(graph, weights / totals[targets], value(features))

    loss = torch.nn.functional.cross_entropy(logits, labels)
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    if step % 10 == 0:
        print(f"step {step}: loss {loss.item():.3f}")
