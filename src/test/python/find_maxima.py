"""An accuracy peer for counting: blur, then find maxima, with both tuned on the answers.

    python find_maxima.py SET TOLERANCE

SET has images/ and truth.csv (path, x, y). The first picture is left out, as it is Likeness's
training picture. Prints the best F1 over channels, signs, blurs and thresholds.
"""

import csv
import sys
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter, maximum_filter


def hits(plane: np.ndarray, truth: np.ndarray, sigma: float, tolerance: float) -> list[tuple[float, bool]]:
    """Each maximum's height, and whether it takes a centre that no higher one took."""
    blurred = gaussian_filter(plane, sigma)
    ys, xs = np.nonzero(blurred == maximum_filter(blurred, 2 * round(sigma) + 1))
    free = np.ones(len(truth), bool)
    found = []
    for i in np.argsort(-blurred[ys, xs]):
        distances = np.where(free, np.hypot(*(truth - (xs[i], ys[i])).T), np.inf)
        right = distances.min() <= tolerance
        free[distances.argmin()] &= not right
        found.append((blurred[ys[i], xs[i]], right))
    return found


def main(folder: Path, tolerance: float) -> None:
    with open(folder / "truth.csv", encoding="utf-8") as table:
        rows = list(csv.DictReader(table))
    files = sorted((folder / "images").iterdir())[1:]
    pictures = [np.asarray(Image.open(file).convert("RGB"), float) for file in files]
    truths = [
        np.array([(float(row["x"]), float(row["y"])) for row in rows if Path(row["path"]).name == file.name])
        for file in files
    ]
    best = 0.0
    for weights in (*np.eye(3), np.ones(3)):
        for sign in (1, -1):
            for sigma in (1.5, 2, 3, 4, 5, 6):
                found = [
                    hit
                    for picture, truth in zip(pictures, truths)
                    for hit in hits(sign * picture @ weights, truth, sigma, tolerance)
                ]
                right = np.cumsum([is_right for _, is_right in sorted(found, key=lambda hit: -hit[0])])
                best = max(best, (2 * right / (np.arange(1, len(right) + 1) + sum(map(len, truths)))).max())
    print(f"F1 {best:.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
