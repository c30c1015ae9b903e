"""Saving a model as a NumPy archive of plain arrays. Nothing in it is ever run."""

import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from ...world.errors import InputError
from ...world.files import replacing
from .default import DefaultModel
from .model import Model
from .published import PublishedModel
from .series import FRAME_S, OBJECTS, Array, Series

VERSION = 1  # the views' channels belong to the format
MAX_BYTES = 300_000_000  # the largest model, of the published form, has under 100 million
FORMS: dict[str, type[Model]] = {"default": DefaultModel, "published": PublishedModel}


def save_model(model: Model, path: str | PathLike[str]) -> None:
    form = next(name for name, kind in FORMS.items() if isinstance(model, kind))
    arrays: dict[str, Any] = {"shootcut_moves": VERSION, "form": form, **dict(_flat(model, ""))}
    with replacing(Path(path)) as file:
        np.savez(file, **arrays)


def load_model(path: str | PathLike[str]) -> Model:
    try:
        arrays = _arrays(path)
        if (version := int(arrays["shootcut_moves"])) > VERSION:
            raise InputError(f"{path} is a model of version {version}; this release reads up to {VERSION}")
        model: Model = _built(FORMS[str(arrays["form"])], arrays, "")
        trial = Series("", np.zeros((2, OBJECTS, 2)), np.array([0, FRAME_S]), model.pitch)
        if not np.isfinite(model.predict(trial)).all():  # also shows that the arrays fit together
            raise ValueError("it predicts no numbers")
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from error
    except (zipfile.BadZipFile, zlib.error, *_MALFORMED) as error:
        raise InputError(f"{path} is damaged, or is not a model of moves") from error
    return model


_MALFORMED = (ValueError, LookupError, TypeError, ArithmeticError, EOFError, RuntimeError, MemoryError)


def _arrays(path: str | PathLike[str]) -> dict[str, Array]:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise InputError(f"{path} unpacks to over {MAX_BYTES // 10**6} MB, which no model does")
        if archive.testzip():
            raise ValueError("a checksum is wrong")
    with np.load(path, allow_pickle=False) as arrays:
        return dict(arrays)


def _flat(value: Any, prefix: str) -> Iterator[tuple[str, Array]]:
    for field in fields(value):
        part = getattr(value, field.name)
        if is_dataclass(part):
            yield from _flat(part, f"{prefix}{field.name}.")
        else:
            yield prefix + field.name, np.asarray(part)


def _built(kind: Any, arrays: Mapping[str, Array], name: str) -> Any:
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(*(_built(f.type, arrays, f"{name}.{f.name}".lstrip(".")) for f in fields(kind)))
    return arrays[name].item() if kind in (str, float) else arrays[name]
