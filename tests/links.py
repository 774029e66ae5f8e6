"""Trainings that end by steps and not by the clock, so that every machine gets the same model."""

from ml.ahtm.training import course, embedding, mixing, questions, reranking, validation


def shorten_training(patch):
    patch.setattr(embedding, "steps_for", lambda index, epochs: round(4 * epochs))
    patch.setattr(questions, "MOST", 600)
    patch.setattr(mixing, "ITERATIONS", 20)
    patch.setattr(reranking, "EPOCHS", 1)
    patch.setattr(course, "HELD_OUT_QUERIES", 200)
    patch.setattr(validation, "CHUNKS", 3)
