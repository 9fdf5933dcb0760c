"""Random mixes of house rules."""

from rummikub import Rules

CHOICES = {
    "runs": ("one_high", "circular"),
    "jokers_per_set": (1, 1, 2, 3),
    "opening_turn": ("play_on",),
    "opening_jokers": ("barred",),
    "opening_points": (0, 15, 50),
    "joker_freeing": ("from_rack", "locked"),
    "joker_reuse": ("free", "with_rack_tile", "with_two_rack_tiles"),
    "unopened_penalty": (1, 100),
    "empty_pool": ("last_round",),
    "match_target": (50, 200),
    "redeal": ("three_pairs",),
}


def random_rules(random, **fixed):
    """Each option is changed half of the time."""
    options = {name: random.choice(of) for name, of in CHOICES.items() if random.random() < 0.5}
    return Rules(**options | fixed)
