import copy

import torch

from ml.linkpred.adamw import WEIGHT_DECAY, AdamW


def test_it_steps_as_torchs_optimizer_does():
    ours = torch.nn.Linear(4, 3)
    theirs = copy.deepcopy(ours)
    optimizer = AdamW(ours)
    oracle = torch.optim.AdamW(theirs.parameters(), 0.1, weight_decay=WEIGHT_DECAY)
    for inputs in torch.randn(5, 2, 4):
        for network in (ours, theirs):
            network.zero_grad()
            network(inputs).square().sum().backward()
        optimizer.step(0.1)
        oracle.step()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict())
