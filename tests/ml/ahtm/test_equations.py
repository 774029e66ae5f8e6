"""Each equation of the paper, against loops over single vectors or against PyTorch's own layer."""

import math

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import softmax
from scipy.stats import entropy
from torch import nn
from torch.testing import assert_close

from ml.ahtm.blocks import memory
from ml.ahtm.blocks.gated_layers import HEAD_WIDTH, AdaptiveLayers, GatedLayer, TransformerLayer
from ml.ahtm.blocks.input_module import BuildingBlock, concatenated, convolved
from ml.ahtm.blocks.joint_attention import JointAttention
from ml.ahtm.blocks.network import STUDENT, Module, mask_of
from ml.ahtm.blocks.residual import ResidualOutput
from ml.ahtm.blocks.tree_lstm import TreeLSTM
from ml.ahtm.quantization import quantized
from ml.ahtm.training import embedding, losses
from ml.ahtm.vectors import Vectors

DIM = 2 * HEAD_WIDTH
PRESENT = torch.tensor([[1.0, 1, 1, 0]])


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def scrambled(module):
    """Some weights start at zero, where any formula would agree."""
    for parameter in module.parameters():
        nn.init.normal_(parameter, std=0.3)
    return module


def softplus(x):
    return (1 + x.exp()).log()


def shares(scores):
    powers = torch.stack(scores).exp()
    return powers / powers.sum()


def test_1_the_phasor_is_the_spectrum_of_a_circular_convolution():
    head, kernel = np.random.default_rng(0).standard_normal((2, 6))
    slow = [sum(kernel[j] * head[(i - j) % 6] for j in range(6)) for i in range(6)]
    head, kernel, expected = (
        np.fft.fft(x).astype(np.complex64).view(np.float32)[None] for x in (head, kernel, slow)
    )
    trained = convolved(torch.from_numpy(head), torch.from_numpy(kernel)).numpy()
    served = Vectors(head, kernel).phasors(np.array([0]), np.array([0]))
    np.testing.assert_allclose([trained, served], [expected, expected], atol=1e-4)


def test_2_the_building_block_adds_a_softplus_layer():
    block, t = scrambled(BuildingBlock(6)), torch.randn(6)
    assert_close(block(t), t + block.up.weight @ softplus(block.down.weight @ t + block.down.bias))


def test_3_each_candidate_follows_its_own_phasor():
    phasors, tails = torch.randn(2, 3), torch.randn(2, 4, 3)
    expected = [
        [p.tolist() + t.tolist() for t in row] for p, row in zip(phasors, tails, strict=True)
    ]
    assert concatenated(phasors, tails).tolist() == expected


def slow_tree(tree: TreeLSTM, x, children):
    """`children` are (x, children) pairs. -> hidden, cell"""
    states = [slow_tree(tree, *child) for child in children]
    total = sum((h for h, _ in states), torch.zeros_like(x))
    w, b, u = (
        p.chunk(3) for p in (tree.gates.weight, tree.gates.bias, tree.gates_from_children.weight)
    )
    i, o, update = (w[n] @ x + u[n] @ total + b[n] for n in range(3))
    cell = i.sigmoid() * update.tanh()
    for h, c in states:
        forget = tree.forget.weight @ x + tree.forget_from_child.weight @ h + tree.forget.bias
        cell = cell + forget.sigmoid() * c
    return o.sigmoid() * cell.tanh(), cell


def test_4_to_10_each_candidate_is_the_root_of_a_child_sum_tree():
    module, dim, seen = scrambled(Module(5, STUDENT)), STUDENT.dim, []
    module.attention.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0][0]))
    roots, kinds, leaves = torch.randn(4, dim), torch.tensor([3, 0, 1]), torch.randn(3, 2, dim)
    has_leaf = torch.tensor([[1.0, 1], [1, 0], [0, 0]])
    tree = kinds[None], leaves[None], has_leaf[None]
    module(roots[None], tree, torch.randn(1, 4, dim), PRESENT)

    branches = [
        (module.kinds.weight[3], [(leaves[0, 0], []), (leaves[0, 1], [])]),
        (module.kinds.weight[0], [(leaves[1, 0], [])]),
    ]
    assert_close(seen[0], torch.stack([slow_tree(module.tree, x, branches)[0] for x in roots]))


def test_11_to_15_joint_attention_blends_two_attentions():
    block, x, c = scrambled(JointAttention(5)), torch.randn(4, 5), torch.randn(4, 5)
    z, balance, expected = x + c, block.balance.sigmoid(), []
    for i in range(4):
        alpha = shares([x[j] @ block.own.weight @ x[i] / math.sqrt(5) for j in range(3)])
        beta = shares([z[j] @ block.joint.weight @ z[i] / math.sqrt(5) for j in range(3)])
        weights = balance * alpha + (1 - balance) * beta
        expected.append(z[i] + sum(weights[j] * block.value.weight @ z[j] for j in range(3)))
    assert_close(block(x[None], c[None], mask_of(PRESENT))[0], torch.stack(expected))


def slow_address(head, state, rows):
    out = head.controller.weight @ state + head.controller.bias
    key, (beta, gate, gamma), shift = out[:-6], out[-6:-3], shares(list(out[-3:]))
    content = shares([softplus(beta) * (row @ key) / row.norm() / key.norm() for row in rows])
    gated = gate.sigmoid() * content + (1 - gate.sigmoid()) * shares(list(head.resting))
    slots = len(rows)
    shifted = [
        sum(shift[n] * gated[(slot - by) % slots] for n, by in enumerate(memory.SHIFTS))
        for slot in range(slots)
    ]
    sharpened = torch.stack(shifted) ** (1 + softplus(gamma))
    return sharpened / sharpened.sum()


def test_16_to_21_the_memory_is_written_and_then_read():
    machine, states = scrambled(memory.NeuralTuringMachine(5)), torch.randn(2, 5)
    for state, found in zip(states, machine(states), strict=True):
        erase, add = machine.edit(state).chunk(2)
        where = slow_address(machine.write_head, state, machine.memory)
        rows = [
            row * (1 - w * erase.sigmoid()) + w * add.tanh()
            for row, w in zip(machine.memory, where, strict=True)
        ]
        where = slow_address(machine.read_head, state, rows)
        assert_close(found, machine.output(sum(w * r for w, r in zip(where, rows, strict=True))))


def test_23_and_24_a_layer_is_torchs_encoder_layer():
    ours, tokens = scrambled(TransformerLayer(DIM)), torch.randn(1, 4, DIM)
    theirs = nn.TransformerEncoderLayer(DIM, 2, 2 * DIM, dropout=0, batch_first=True)
    attention = theirs.self_attn
    attention.in_proj_weight, attention.in_proj_bias = ours.projections.parameters()
    attention.out_proj, (theirs.norm1, theirs.norm2) = ours.output, ours.norms
    theirs.linear1, _, theirs.linear2 = ours.feed_forward
    assert_close(ours(tokens, mask_of(PRESENT)), theirs(tokens, src_key_padding_mask=PRESENT == 0))


def test_25_and_26_a_gate_mixes_a_layers_output_and_input():
    layer, x, mask = scrambled(GatedLayer(DIM)), torch.randn(1, 4, DIM), mask_of(PRESENT)
    for before, after, found in zip(x[0], layer.block(x, mask)[0], layer(x, mask)[0], strict=True):
        gate = (layer.gate.weight @ after + layer.gate.bias).sigmoid()
        assert_close(found, gate * after + (1 - gate) * before)


def test_22_27_and_28_layers_see_the_memory_and_are_summed_by_their_shares():
    stack, mask = scrambled(AdaptiveLayers(DIM, 2)), mask_of(PRESENT)
    x, read = torch.randn(1, 4, DIM), torch.randn(1, DIM)
    first = stack.layers[0](x + read, mask)
    second = stack.layers[1](first + read, mask)
    for at, found in enumerate(stack(x, read, mask)[0]):
        outputs, (w, b) = (first[0, at], second[0, at]), stack.share.parameters()
        assert_close(found, sum((w[0] @ h + b).sigmoid() * h for h in outputs))


def test_29_to_31_the_output_adds_a_shortcut():
    block, h, triple = scrambled(ResidualOutput(3)), torch.randn(3), torch.randn(6)
    w_o, b_o, w_f = block.parameters()
    assert_close(block(h, triple, torch.tensor(2.0)), w_o[0] @ h + b_o[0] + w_f[0] @ triple + 2)


def test_29_the_softmax_sets_each_answer_against_the_rivals_alone():
    logits = torch.tensor([[2.0, 1, 0, -1, 9]])
    answers, rivals = torch.tensor([[1.0, 0, 1, 0, 0]]), torch.tensor([[0, 1, 0, 1, 0]]).bool()
    expected = -np.log([softmax([2, 1, -1])[0], softmax([0, 1, -1])[0]]).mean()
    assert losses.listwise(logits, answers, rivals).item() == pytest.approx(expected)


@pytest.mark.parametrize("temperature", [1, 3])
def test_32_and_33_distillation_weighs_the_divergence_against_the_task(temperature, monkeypatch):
    monkeypatch.setattr(losses, "TEMPERATURE", temperature)
    student, teacher = torch.randn(2, 3, 5)
    taught, learned = (softmax(x.numpy() / temperature, 1) for x in (teacher, student))
    expected = losses.ALPHA * entropy(taught, learned, axis=1).mean() + (1 - losses.ALPHA) * 2
    assert losses.distilled(2, student, teacher).item() == pytest.approx(expected, rel=1e-4)


@given(st.integers(0, 999), st.integers(4, 8))
def test_34_to_36_learned_scales_are_least_squares_and_beat_the_rows_range(seed, bits):
    weights = np.random.default_rng(seed).laplace(size=(3, 64)).astype(np.float32)
    top = 2 ** (bits - 1) - 1
    whole, scales = quantized(weights, bits)
    for row, levels, (scale,) in zip(weights, whole, scales, strict=True):
        assert np.abs(levels).max() <= top
        assert scale == pytest.approx(np.linalg.lstsq(levels[:, None] * 1.0, row)[0][0], rel=1e-4)
    step = np.abs(weights).max(1, keepdims=True) / top
    by_range = step * np.rint(weights / step)
    assert np.linalg.norm(weights - scales * whole) < np.linalg.norm(weights - by_range)


def test_a_row_of_zeros_is_quantized_to_zeros():
    levels, scales = quantized(np.zeros((1, 4), np.float32))
    assert not (levels * scales).any()


def test_the_penaltys_own_derivative_is_right():
    vectors = torch.randn(3, 4, dtype=torch.float64, requires_grad=True)
    moduli = torch.view_as_complex(vectors.view(3, 2, 2)).abs()
    assert_close(embedding._cubes(vectors), (moduli**3).sum(1))
    assert torch.autograd.gradcheck(embedding._cubes, vectors)
