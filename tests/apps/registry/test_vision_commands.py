"""The whole vision pipeline, on a data set and networks small enough to train in a test."""

import numpy as np
import pytest
import timm
import torch
from PIL import Image
from transformers import BertConfig, BertModel, BertTokenizer

from ml.imaging.model_input import shrink, standardise
from ml.vision import training
from ml.vision.model import VisionModel
from ml.vision.nih import LABELS, load_split
from tests.films import picture

BACKBONE = "test_resnet"


@pytest.fixture
def nih(tmp_path):
    """In the full set's layout. A film's mass is a white square."""
    random, rows = np.random.default_rng(0), ["Image Index,Finding Labels,Patient ID"]
    (tmp_path / "images_001/images").mkdir(parents=True)
    for split in ("train", "valid", "test"):
        names = [f"{split}{n}.png" for n in range(32)]
        for n, name in enumerate(names):
            labels = {LABELS[n % 14]} | ({"Mass"} if n % 3 == 0 else set()) if n < 28 else set()
            pixels = (shrink(picture(), 128) * random.uniform(0.7, 0.9, (128, 128))).astype(
                np.uint8
            )
            if "Mass" in labels:
                pixels[35:85, 15:55] = 255
            Image.fromarray(pixels).save(tmp_path / "images_001/images" / name)
            rows.append(f"{name},{'|'.join(labels) or 'No Finding'},{name}")
        (tmp_path / f"{split}_list.txt").write_text("\n".join(names))
    (tmp_path / "Data_Entry_2017_v2020.csv").write_text("\n".join(rows))
    return tmp_path


@pytest.fixture
def text_encoder(tmp_path):
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "pleural", "lung", "pattern"]
    BertTokenizer({word: n for n, word in enumerate(words)}).save_pretrained(tmp_path / "text")
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained(tmp_path / "text")
    return tmp_path / "text"


def test_training_gives_a_model_that_serves_what_it_learned(clinkg, nih, text_encoder, monkeypatch):
    create_model = timm.create_model
    monkeypatch.setattr(timm, "create_model", lambda name, pretrained, **k: create_model(name, **k))
    monkeypatch.setattr("ml.vision.metrics.RESAMPLES", 5)
    out = nih / "model"
    options = ("--backbone", BACKBONE, "--minutes", 0.05, "--text-encoder", text_encoder)

    clinkg("vision_train", nih, "--out", out, *options)

    # With its time spent, a second run trains no further, and hands back the same network.
    films = load_split(nih, "test")
    state = out / "checkpoint.safetensors"
    network = training.fine_tune(films, films, backbone=BACKBONE, minutes=0.05, state=state)
    pixels, model = films[0].pixels(), VisionModel(out)
    with torch.no_grad():
        trained = network(torch.from_numpy(standardise(shrink(pixels, 224)))[None])[0].numpy()
    served = model.heads.weight @ model.backbone(pixels).mean((1, 2)) + model.heads.bias
    np.testing.assert_allclose(served[:14], trained, atol=1e-3)

    mixes = {head.name: head.mix for head in model.heads.card.zero_shot}
    assert set(list(mixes["Hydropneumothorax"])[:2]) == {"Pneumothorax", "Effusion"}
    assert "Rib fracture" not in mixes
    assert "| Hernia | 2 |" in clinkg("vision_evaluate", nih, "--model", out)
