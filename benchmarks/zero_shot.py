"""Hide each trained classifier in turn, derive it through the graph, and score the test films.

The backbone was trained on the hidden label, so this flatters a finding that is truly unseen.
"""

from unittest import mock

import numpy as np
from sklearn.metrics import roc_auc_score

from apps.graph.starter import read_starter
from benchmarks.inputs import nih
from ml.heterokg import TEXT_ENCODER, gpm
from ml.heterokg.zero_shot import predict_mixes, seen_findings
from ml.vision import SHIPPED
from ml.vision.model import VisionModel
from ml.vision.nih import LABELS, label_matrix, load_split


def main() -> None:
    model, graph, films = VisionModel(SHIPPED), read_starter(), load_split(nih(), "test")
    findings, count = seen_findings(list(LABELS), graph), len(LABELS)
    reference = model.heads.reference[:, :count]
    features = np.array([model.backbone(film.pixels()).mean((1, 2)) for film in films])
    scores = features @ model.heads.weight[:count].T / reference.std(0)

    def hidden(at: int) -> list[float]:
        rest = [other for other in range(count) if other != at]
        given = graph, [findings[i] for i in rest], [findings[at]], reference[:, rest], TEXT_ENCODER
        with mock.patch.object(gpm, "STEPS", 0):
            untrained = predict_mixes(*given)[0]
        mixes = np.ones(len(rest)), untrained, predict_mixes(*given)[0]
        return [roc_auc_score(label_matrix(films)[:, at], scores[:, rest] @ mix) for mix in mixes]

    rows = {label: hidden(at) for at, label in enumerate(LABELS)}
    rows["Mean"] = np.mean(list(rows.values()), axis=0)
    print("| Hidden label | Even mix | Untrained attention | HeteroKG |")
    for label, areas in rows.items():
        print(f"| {label} | {' | '.join(f'{area:.3f}' for area in areas)} |")


if __name__ == "__main__":
    main()
