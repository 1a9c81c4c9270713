"""What a reader remembers: who and what was mentioned lately, and how salient each is.

Each mention adds to its referent's salience, which then fades. Narration (channel 0) and speech (channel 1) keep
separate accounts, so a long speech does not make the narration forget who is there. Only the latest few referents
are candidates, so reading is linear, and a new section starts with none.
"""

import math
from typing import Any

import numpy as np
from numba.extending import register_jitable

from prag.speakers.records import OPEN, Animacy

CAST_SIZE = 24
# Who is on stage as a quotation opens.
CAST = np.dtype([("referent", np.int64), ("salience", np.float64), ("gender", np.int8)], align=True)
MEMORY = np.dtype(
    [
        ("fresh", np.float64, 2),  # salience, by channel
        ("lasting", np.float64, 2),
        ("time", np.int64, 2),
        ("last_mention", np.int64),
        ("arrived", np.int64),  # its first mention in the section
        ("introduced", np.int64),  # the mention, such as "a girl", since which the noun has meant one thing
        ("stands_for", np.int64),
        ("section", np.int64),
        ("gender", np.int8),  # as listed, else that of the first "he" or "she" that meant it
        ("is_established", np.bool_),  # "a girl" was soon followed by "the girl"
    ],
    align=True,
)
STAGE = np.dtype(
    [
        ("recent", np.int64, (2, CAST_SIZE)),  # beings and things, latest first
        ("time", np.int64, 2),  # sentences so far, by channel
        ("sentence", np.int64, 2),
        ("pair", np.int64, 2),  # the two whom "they" last joined; they have the last row of the memory
        ("section", np.int64),
    ],
    align=True,
)

OLDEST = 40  # sentences; nothing fades further
KEPT_FRESH = 0.35 ** np.arange(OLDEST + 1)  # the share that is left, by age
KEPT_LASTING = 0.7 ** np.arange(OLDEST + 1)
LASTING_SHARE = 0.08
SPEECH_IN_NARRATION = 0.06
NARRATION_IN_SPEECH = 0.45
LEAST_SCORE = -12.0  # below it, a pronoun stays open


@register_jitable
def enter(stage: Any, section: int) -> None:
    if section != stage.section:
        stage.section = section
        for place in range(CAST_SIZE):
            stage.recent[0, place] = stage.recent[1, place] = OPEN


@register_jitable
def note_cast(cast: Any, stage: Any, memory: Any) -> None:
    for place in range(CAST_SIZE):
        referent = stage.recent[0, place]
        cast[place].referent = OPEN if referent == len(memory) - 1 else referent
        cast[place].salience = salience_of(memory[referent], stage, 0)
        cast[place].gender = memory[referent].gender


@register_jitable
def is_individual(referent: int, referents: Any) -> bool:
    if referent == OPEN or referent == len(referents):
        return False
    known = referents[referent]
    return not known.is_plural and Animacy.HUMAN <= known.animacy <= Animacy.PERHAPS_HUMAN


@register_jitable
def recall(referent: int, referents: Any, stage: Any, memory: Any) -> Any:
    """A referent's memory, wiped if it is from another section."""
    entry = memory[referent]
    if entry.section != stage.section:
        entry.section = stage.section
        entry.fresh[0] = entry.fresh[1] = entry.lasting[0] = entry.lasting[1] = 0.0
        entry.introduced = entry.arrived = entry.stands_for = OPEN
        entry.is_established = False
        entry.gender = referents[referent].gender if referent < len(referents) else 0
    return entry


@register_jitable
def touch(referent: int, index: int, channel: int, weight: float, referents: Any, stage: Any, memory: Any) -> None:
    entry = recall(referent, referents, stage, memory)
    age = min(stage.time[channel] - entry.time[channel], OLDEST)
    entry.fresh[channel] = entry.fresh[channel] * KEPT_FRESH[age] + weight
    entry.lasting[channel] = entry.lasting[channel] * KEPT_LASTING[age] + weight
    entry.time[channel], entry.last_mention = stage.time[channel], index
    entry.arrived = index if entry.arrived == OPEN else entry.arrived
    kind = int(referent < len(referents) and not Animacy.HUMAN <= referents[referent].animacy <= Animacy.COLLECTIVE)
    moved = referent
    for place in range(CAST_SIZE):
        moved, stage.recent[kind, place] = stage.recent[kind, place], moved
        if moved == referent:
            break


@register_jitable
def touch_pair(
    first: int, second: int, index: int, channel: int, weight: float, referents: Any, stage: Any, memory: Any
) -> None:
    stage.pair[0], stage.pair[1] = first, second
    touch(len(referents), index, channel, weight, referents, stage, memory)


@register_jitable
def salience_of(entry: Any, stage: Any, channel: int) -> float:
    """Its logarithm, as seen from narration (0) or speech (1)."""
    total = 1e-9
    for account in range(2):
        age = min(stage.time[account] - entry.time[account], OLDEST)
        share = 1.0 if account == channel else NARRATION_IN_SPEECH if channel else SPEECH_IN_NARRATION
        lasting = LASTING_SHARE * entry.lasting[account] * KEPT_LASTING[age]
        total += share * (entry.fresh[account] * KEPT_FRESH[age] + lasting)
    return math.log(total)


@register_jitable
def most_salient_besides(excluded: int, channel: int, referents: Any, stage: Any, memory: Any) -> tuple[int, float]:
    best, best_score = OPEN, LEAST_SCORE
    for place in range(CAST_SIZE):
        referent = stage.recent[0, place]
        if referent != excluded and is_individual(referent, referents) and not referents[referent].is_narrator:
            score = salience_of(memory[referent], stage, channel)
            if score > best_score:
                best, best_score = referent, score
    return best, best_score
