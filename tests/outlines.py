"""Seeded outlines of every kind that people cut up, as SVG files."""

import math
from base64 import b64encode
from random import Random

import shapely
from shapely import affinity


def svg_of(area, extra=""):
    rings = shapely.get_rings(shapely.get_parts(area))
    path = "".join(
        "M" + "L".join(f"{x:.4f} {y:.4f}" for x, y in r.coords[:-1]) + "Z" for r in rings
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="300mm" height="300mm" '
        f'viewBox="-100 -100 300 300"><path fill-rule="evenodd" d="{path}"/>{extra}</svg>'
    )


def uploaded(area, name="outline", extra=""):
    return f"data:;name={name}.svg;base64,{b64encode(svg_of(area, extra).encode()).decode()}"


def blob(dice, roughness=0.13, points=240):
    waves = [(n, dice.uniform(0, roughness) * 2 / n**0.7, dice.uniform(0, 7)) for n in range(2, 7)]
    angles = [math.tau * step / points for step in range(points)]
    radii = [50 * (1 + sum(a * math.sin(n * t + p) for n, a, p in waves)) for t in angles]
    return shapely.Polygon(
        [(r * math.cos(t), r * math.sin(t)) for r, t in zip(radii, angles, strict=True)]
    )


def convex(dice):
    points = [(dice.uniform(0, 100), dice.uniform(0, 80)) for _ in range(14)]
    return shapely.MultiPoint(points).convex_hull.simplify(2)


def snake(dice):
    height, pace = dice.uniform(10, 24), dice.uniform(12, 20)
    spine = [(x, height * math.sin(x / pace)) for x in range(-20, 120)]
    return shapely.LineString(spine).buffer(dice.uniform(5, 9))


def holed(dice):
    hole = affinity.scale(blob(dice), 0.3, 0.22)
    return blob(dice, 0.07) - affinity.translate(hole, dice.uniform(-9, 9), dice.uniform(-9, 9))


def islands(dice):
    return blob(dice) | affinity.translate(affinity.scale(blob(dice), 0.5, 0.6), 105, 10)


def outlines(seed=1):
    """By name, which starts with the kind."""
    dice, disc = Random(seed), shapely.Point(0, 0).buffer(50, 64)
    found = {
        "convex-square": shapely.box(0, 0, 100, 100),
        "convex-triangle": shapely.Polygon([(0, 0), (100, 0), (50, 86.6025)]),
        "curved-disc": disc,
        "curved-ellipse": affinity.scale(disc, 1, 0.6),
        "thin-bar": shapely.box(0, 0, 120, 16),
        "thin-ell": shapely.box(0, 0, 100, 80) - shapely.box(15, 15, 100, 80),
        "holed-ring": disc - shapely.Point(0, 0).buffer(27, 64),
        "holed-frame": shapely.box(0, 0, 100, 80) - shapely.box(20, 20, 80, 60),
    }
    makers = {"convex": convex, "curved": blob, "thin": snake, "holed": holed, "parts": islands}
    return found | {f"{kind}-{n}": make(dice) for kind, make in makers.items() for n in (1, 2, 3)}
