import numpy as np
import pytest

from trees.generated import PLANES, PRACTICE_PLANES, skiing_days

each_plane = pytest.mark.parametrize("plane", [*PLANES.values(), *PRACTICE_PLANES.values()])


@each_plane
@pytest.mark.parametrize(("points", "noise", "flips"), [(40, 0, 0), (75, 0.2, 15), (200, 0.3, 60)])
def test_noise_flips_exactly_its_share_of_distinct_points(plane, points, noise, flips):
    for seed in range(10):
        cards = plane.draw(points, noise, seed)

        assert len(np.unique(cards.values, axis=0)) == points
        assert plane.flipped(cards).sum() == flips


@each_plane
def test_both_labels_are_common(plane):
    assert 0.3 < plane.draw(200, 0, seed=1).y.mean() < 0.7


def test_a_slider_changes_only_what_it_names():
    plane = PLANES["go-outside"]
    few, many, noisy = plane.draw(50, 0.1, 3), plane.draw(200, 0.1, 3), plane.draw(200, 0.3, 3)

    assert (many.values[:50] == few.values).all()
    assert (noisy.values == many.values).all()
    assert plane.flipped(noisy)[plane.flipped(many)].all()


def test_the_rule_is_the_one_that_its_region_describes():
    cards = PLANES["go-outside"].draw(200, 0, seed=2)
    temperature, humidity = cards.values.T

    pleasant = (temperature > 10) & (temperature < 32) & (humidity < 75)
    assert (np.array(cards.labels)[cards.y] == np.where(pleasant, "yes", "no")).all()


@pytest.mark.parametrize("name", PLANES)
def test_the_practice_rule_is_not_the_lessons(name):
    assert PRACTICE_PLANES[name].flipped(PLANES[name].draw(200, 0, seed=1)).mean() > 0.1


@pytest.mark.parametrize(
    ("points", "noise", "cause"),
    [(39, 0, "points"), (201, 0, "points"), (40, 0.31, "Noise"), (40, float("nan"), "Noise")],
)
def test_settings_out_of_range_are_refused(points, noise, cause):
    with pytest.raises(ValueError, match=cause):
        PLANES["pass-test"].draw(points, noise, seed=0)


def test_summer_has_no_snow_and_a_patroller_always_skis():
    summer, winter = skiing_days("summer", 100, 1), skiing_days("patroller", 100, 1)
    snow = summer.features[0]

    assert {snow.categories[int(value)] for value in summer.values[:, 0]} == {"no"}
    assert {summer.labels[label] for label in summer.y} == {"no"}
    assert {winter.labels[label] for label in winter.y} == {"yes"}
