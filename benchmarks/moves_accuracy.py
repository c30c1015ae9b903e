"""Prediction error on 2D-league matches. SHOOTCUT_DATA names the folder of recordings."""

import os
from pathlib import Path

from shootcut.strategies.moves import DefaultModel, PublishedModel, baseline, mean_errors, read_series


def show(name, predict, test):
    errors, base = mean_errors(predict, test), mean_errors(baseline, test)
    columns = [
        f"{kind} {' / '.join(f'{error:.2f}' for error in ahead.values())} m, gain "
        + " / ".join(f"{1 - error / base[kind][key]:.1%}" for key, error in ahead.items())
        for kind, ahead in errors.items()
    ]
    print(f"{name}: {'; '.join(columns)}", flush=True)


def main():
    folder = Path(os.environ["SHOOTCUT_DATA"]) / "sim2d"
    games = [read_series(folder / f"game{number:02}.csv.gz") for number in range(1, 11)]
    train, test = games[:7], games[7:]
    published, default = PublishedModel.fit(train), DefaultModel.fit(train)
    print("0.5 / 1 / 2 s ahead; trained on games 1-7 and tested on 8-10 unless said otherwise")
    show("baseline", baseline, test)
    show(f"published, {len(published.repertoire)} clusters", published.predict, test)
    show(f"default, {len(default.repertoire)} clusters", default.predict, test)
    show("default without conceptors", default.without_conceptors().predict, test)
    others = [read_series(folder / "cyrus-helios.rcg.gz")]
    for first in (0, 2, 4):
        model = DefaultModel.fit(train[first : first + 3])
        show(f"default, trained on games {first + 1}-{first + 3}", model.predict, test)
        show("  and tested on cyrus-helios", model.predict, others)


if __name__ == "__main__":
    main()
