"""A speed peer for classifying objects: scikit-image's measurements and a random forest.

    python forest_objects.py TAUGHT_FOLDER IMAGE LABELS

The folder has image.tif, labels.tif and classes.csv. The forest is trained on the first run and
kept there, so later runs only measure and classify. Prints each object's class and probability.
"""

import argparse
import csv
from pathlib import Path

import joblib
import numpy as np
import tifffile
from skimage.measure import regionprops
from skimage.segmentation import expand_labels
from sklearn.ensemble import RandomForestClassifier

RING_WIDTH = 3


def measure(image_file: Path, labels_file: Path) -> dict[int, list[float]]:
    """Each object's size and shape, and its intensities inside and around it in every channel."""
    labels = tifffile.imread(labels_file)
    channels = tifffile.imread(image_file).reshape(-1, *labels.shape)
    surroundings = np.where(labels == 0, expand_labels(labels, RING_WIDTH), 0)
    rings = {ring.label: ring for ring in regionprops(surroundings)}
    measured = {}
    for region in regionprops(labels):
        ring = rings.get(region.label, region)
        row = [region.area, region.perimeter, region.eccentricity, region.solidity]
        for channel in channels:
            inside = channel[region.slice][region.image]
            row += [inside.mean(), inside.std(), inside.min(), inside.max()]
            row.append(channel[ring.slice][ring.image].mean())
        measured[region.label] = row
    return measured


def forest_of(folder: Path) -> RandomForestClassifier:
    kept = folder / "forest.joblib"
    if not kept.exists():
        measured = measure(folder / "image.tif", folder / "labels.tif")
        with open(folder / "classes.csv", newline="") as file:
            rows = list(csv.DictReader(file))
        forest = RandomForestClassifier(random_state=0)
        forest.fit([measured[int(row["object"])] for row in rows], [row["label"] for row in rows])
        joblib.dump(forest, kept)
    return joblib.load(kept)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("taught", "image", "labels"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()

    forest = forest_of(options.taught)
    measured = measure(options.image, options.labels)
    print("object,class,probability")
    for number, chances in zip(measured, forest.predict_proba(list(measured.values()))):
        print(f"{number},{forest.classes_[chances.argmax()]},{chances.max():.3f}")


if __name__ == "__main__":
    main()
