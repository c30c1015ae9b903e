"""Reports as one self-contained HTML file: a Jinja template, the shared style and inline figures."""

import base64
import io
from pathlib import Path
from typing import cast

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from matplotlib.figure import Figure

from ..world.files import replacing

FIGURE_DPI = 130


def write_page(path: Path, template: Path, /, **values: object) -> None:
    """Renders `template` with `values` into `path`, escaping all text.

    A template starts with `{% extends "page.html.jinja" %}`, fills the blocks `title` and `body`,
    and shows a matplotlib figure with `{{ figure | picture("what it shows") }}`.
    """
    environment = Environment(
        loader=FileSystemLoader([template.parent, Path(__file__).parent]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    cast(dict[str, object], environment.filters)["picture"] = picture
    html = environment.get_template(template.name).render(values)
    with replacing(path) as file:
        file.write(html.encode(errors="replace"))  # a file's name need not be valid Unicode


def picture(figure: Figure, description: str) -> Markup:
    """The figure as an image element that holds its own pixels."""
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=FIGURE_DPI)
    return Markup('<img src="data:image/png;base64,{}" alt="{}" width="{}">').format(
        base64.b64encode(png.getvalue()).decode(), description, round(figure.get_figwidth() * 100)
    )
