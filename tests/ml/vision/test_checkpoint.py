import torch

from ml.vision.training import checkpoint


def test_the_step_after_a_restore_is_the_one_that_would_have_come(tmp_path):
    torch.manual_seed(0)
    images = torch.randn(4, 3, 8, 8)
    layers = [torch.nn.Conv2d(3, 5, 3).to(memory_format=torch.channels_last) for _ in range(2)]
    going, resumed = (
        (layer, torch.optim.AdamW(layer.parameters(), fused=True)) for layer in layers
    )

    def step(layer, optimizer):
        layer(images).square().sum().backward()
        optimizer.step()
        optimizer.zero_grad()

    step(*going)
    checkpoint.save(tmp_path / "state", *going)
    checkpoint.restore(tmp_path / "state", *resumed)
    step(*going)
    step(*resumed)
    torch.testing.assert_close(layers[1].weight, layers[0].weight)
