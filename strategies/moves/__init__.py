"""Finding a match's moves without labels, and predicting them, with a reservoir and conceptors."""

from .analysis import Analysis, analyse
from .default import DefaultModel
from .model import Follower, Model, Move
from .published import PublishedModel
from .read import read_series
from .repertoire import Recogniser, Repertoire
from .scoring import baseline, mean_errors
from .series import Pitch, Series
from .store import load_model, save_model

__all__ = [
    "Analysis",
    "DefaultModel",
    "Follower",
    "Model",
    "Move",
    "Pitch",
    "PublishedModel",
    "Recogniser",
    "Repertoire",
    "Series",
    "analyse",
    "baseline",
    "load_model",
    "mean_errors",
    "read_series",
    "save_model",
]
