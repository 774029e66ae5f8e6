import torch
from torchvision.transforms import InterpolationMode, v2

from ml.imaging.radiograph import Grey

# No mirroring: the heart's side is part of what the network should know.
_POSE = v2.RandomAffine(
    degrees=12,
    translate=(0.08, 0.08),
    scale=(0.85, 1.25),
    shear=(-5, 5, -5, 5),
    interpolation=InterpolationMode.BILINEAR,
)


def augment(square: Grey) -> Grey:
    """The same film with the patient placed, and the picture exposed, a little differently."""
    gamma = float(torch.empty(()).uniform_(-0.4, 0.4).exp())
    image = _POSE(torch.from_numpy(square).unsqueeze(0))
    return v2.functional.adjust_gamma(image, gamma)[0].numpy()
