import torch

from ml.ahtm.gated_layers import GatedLayer
from ml.ahtm.joint_attention import JointAttention
from ml.ahtm.tree_lstm import State, TreeLSTM


def test_a_tree_with_one_child_is_torchs_lstm():
    tree, cell = TreeLSTM(5), torch.nn.LSTMCell(5, 5)

    def in_torchs_order(gates, forget):
        enter, leave, update = gates.chunk(3)
        return torch.cat([enter, forget, update, leave])

    cell.weight_ih.data = in_torchs_order(tree.gates.weight, tree.forget.weight)
    cell.weight_hh.data = in_torchs_order(
        tree.gates_from_children.weight, tree.forget_from_child.weight
    )
    cell.bias_ih.data = in_torchs_order(tree.gates.bias, tree.forget.bias)
    cell.bias_hh.data.zero_()
    nodes, children = torch.randn(3, 5), State(torch.randn(3, 2, 5), torch.randn(3, 2, 5))

    state = tree(nodes, children, torch.tensor([[True, False]] * 3))

    expected = cell(nodes, (children.hidden[:, 0], children.cell[:, 0]))
    torch.testing.assert_close(tuple(state), expected)


def test_joint_attention_reads_its_context_but_not_the_padding():
    attention, tokens, context = JointAttention(4), torch.randn(1, 3, 4), torch.randn(1, 2, 4)
    present, given = torch.ones(1, 3, dtype=bool), torch.tensor([[True, False]])
    before = attention(tokens, present, context, given)
    context[0, 1] += 1
    torch.testing.assert_close(attention(tokens, present, context, given), before)
    context[0, 0, 0] += 1
    assert not torch.allclose(attention(tokens, present, context, given), before)


def test_a_closed_gate_passes_the_input_on():
    layer, tokens = GatedLayer(4), torch.randn(2, 3, 4)
    present = torch.ones(2, 3, dtype=bool)
    assert not torch.allclose(layer(tokens, present), tokens)
    layer.gate.bias.data.fill_(-100)
    torch.testing.assert_close(layer(tokens, present), tokens)
