import torch
from torch.nn.functional import leaky_relu

from ml.heterokg.attention import RelationalAttention


@torch.no_grad()
def test_each_node_gets_the_softmax_mean_of_what_its_edges_send():
    torch.manual_seed(0)
    layer, nodes = RelationalAttention(4, 3), 30 * torch.randn(6, 4)
    edges, types = torch.randint(5, (2, 20)), torch.randint(3, (20,))

    found = layer(nodes, edges, types)

    for node in range(5):
        inward = edges[1] == node
        matrices = layer.matrices[types[inward]]
        sent = torch.stack([nodes[s] @ m for s, m in zip(edges[0, inward], matrices, strict=True)])
        logits = leaky_relu(nodes[node] @ matrices @ layer.query + sent @ layer.key, 0.2)
        torch.testing.assert_close(
            found[node], (logits.softmax(0) * sent).sum(0), atol=1e-3, rtol=0
        )
    assert not found[5].any()
