from collections.abc import Sequence

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer, logging

from ml.graph.snapshot import Entity

logging.disable_progress_bar()


@torch.no_grad()
def embed_names(entities: Sequence[Entity], encoder: str) -> Tensor:
    """(entities, dim), of unit length. `encoder` is a Hugging Face model's name or folder."""
    texts = [", ".join((entity.name, *entity.synonyms)) for entity in entities]
    tokens = AutoTokenizer.from_pretrained(encoder)(
        texts, padding=True, truncation=True, return_tensors="pt"
    )
    states = (
        AutoModel.from_pretrained(encoder, use_safetensors=True).eval()(**tokens).last_hidden_state
    )
    return torch.nn.functional.normalize((states * tokens["attention_mask"].unsqueeze(-1)).sum(1))
