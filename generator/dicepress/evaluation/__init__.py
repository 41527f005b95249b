"""A game's values and procedures put to work: citations in prose, odds, claims and teams."""
