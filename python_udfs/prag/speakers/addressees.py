"""Gives each quotation an addressee, once the speakers are known."""

from typing import Any

from numba.extending import register_jitable

from prag.speakers.clues import clashes, converses
from prag.speakers.records import OPEN, Placement, Rule

LONGEST_ANSWERED_PAUSE = 4  # sentences
LEAST_SALIENCE = -5.0
UNNAMED_AND_SILENT = -1.5


@register_jitable
def find_addressees(quotations: Any, referents: Any, turns: Any, casts: Any, clues: Any) -> None:
    """A turn, which is a speaker's run of quotations, goes to whom it names; else to who spoke before or after."""
    first = 0
    for end in range(1, len(quotations) + 1):
        speaker = turns[first].speaker_id
        goes_on = converses(end, quotations) and quotations[end].paragraphs_since == 0
        if goes_on and turns[end].speaker_id == speaker and quotations[end].placement != Placement.BEFORE:
            continue
        addressee, rule = OPEN, Rule.NONE.value
        for number in range(end - 1, first - 1, -1):
            if clues[number].addressee_rule:
                addressee, rule = clues[number].addressee, clues[number].addressee_rule
        if (not rule or addressee == speaker) and speaker != OPEN:
            addressee, rule = _likely_addressee(first, end, quotations, referents, turns, casts[first], clues)
        for number in range(first, end):
            if clues[number].addressee_rule and (speaker == OPEN or clues[number].addressee != speaker):
                addressee, rule = clues[number].addressee, clues[number].addressee_rule
            turns[number].addressee_id = speaker if rule == Rule.REFLEXIVE else addressee
            turns[number].addressee_rule = rule
        first = end


@register_jitable
def _likely_addressee(
    first: int, end: int, quotations: Any, referents: Any, turns: Any, cast: Any, clues: Any
) -> tuple[int, int]:
    speaker, gender = turns[first].speaker_id, clues[first].addressee_gender
    before = after = again = OPEN
    if converses(first, quotations) and quotations[first].sentences_since <= LONGEST_ANSWERED_PAUSE:
        before = turns[first - 1].speaker_id
        before, again = (OPEN, turns[first - 1].addressee_id) if before == speaker else (before, OPEN)
    if converses(end, quotations) and quotations[end].sentences_since <= LONGEST_ANSWERED_PAUSE:
        after = turns[end].speaker_id
    is_reply = quotations[first].paragraphs_since <= 1 or after == OPEN or quotations[end].paragraphs_since > 1
    for other in (before if is_reply else after, after, before, again):
        if other != OPEN and other != speaker and not clashes(gender, other, referents):
            return other, Rule.TURN_TAKING.value
    best, best_salience = OPEN, LEAST_SALIENCE
    for member in cast:
        other = member.referent
        if other in (OPEN, speaker) or clashes(gender, other, referents):
            continue
        salience = member.salience + (
            0.0 if referents[other].count_frames or referents[other].is_name else UNNAMED_AND_SILENT
        )
        if salience > best_salience:
            best, best_salience = other, salience
    return best, Rule.NONE.value if best == OPEN else Rule.SALIENCE.value
