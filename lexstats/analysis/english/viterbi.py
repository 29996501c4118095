"""The best path through each sentence's readings."""

import numpy as np
from numpy.typing import NDArray

from lexstats.model.compiling import compiled

# Paths this far behind the best are dropped, and at most this many are kept.
MARGIN = np.float32(6)
BEAM = 16


@compiled
def best_readings(
    form_ids: NDArray[np.uint32],
    cases: NDArray[np.uint8],
    bounds: NDArray[np.int32],
    first_readings: NDArray[np.uint32],
    tags: NDArray[np.uint8],
    weights: NDArray[np.float32],
    case_weights: NDArray[np.float32],
    transitions: NDArray[np.float32],
    successors: NDArray[np.uint16],
    start_state: int,
    end_tag: int,
    longest: int,
) -> NDArray[np.int32]:
    """Choose a reading for each token. Form f has those from first_readings[f] to the next's."""
    chosen = np.empty(len(form_ids), np.int32)
    # Path p up to word w extends the path parents[w, p] by the reading readings[w, p].
    parents = np.empty((longest, BEAM), np.int32)
    readings = np.empty((longest, BEAM), np.int32)
    states = np.empty((2, BEAM), np.uint16)
    scores = np.empty((2, BEAM), np.float32)
    for sentence in range(len(bounds) - 1):
        start, length = bounds[sentence], bounds[sentence + 1] - bounds[sentence]
        states[0, 0], scores[0, 0] = start_state, 0
        paths, leader, lead = 1, 0, np.float32(0)
        for word in range(length):
            old, new = word & 1, 1 - (word & 1)
            form, case = form_ids[start + word], cases[start + word]
            count, best = 0, np.float32(-1e30)
            for reading in range(first_readings[form], first_readings[form + 1]):
                tag = tags[reading]
                weight = weights[reading] + case_weights[case, tag]
                if weight < best - MARGIN:
                    continue
                weight -= lead
                for path in range(paths):
                    if scores[old, path] < lead - MARGIN:
                        continue
                    score = scores[old, path] + weight + transitions[states[old, path], tag]
                    state = successors[states[old, path], tag]
                    if word == length - 1:
                        score += transitions[state, end_tag]
                    if score < best - MARGIN:
                        continue
                    slot = 0
                    while slot < count and states[new, slot] != state:
                        slot += 1
                    if slot == BEAM or (slot < count and score <= scores[new, slot]):
                        continue
                    if slot == count:
                        count += 1
                    states[new, slot], scores[new, slot] = state, score
                    parents[word, slot], readings[word, slot] = path, reading
                    if score > best:
                        best, leader = score, slot
            paths, lead = count, best
        for word in range(length - 1, -1, -1):
            chosen[start + word] = readings[word, leader]
            leader = parents[word, leader]
    return chosen
