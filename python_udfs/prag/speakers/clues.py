"""What each quotation's frame and vocatives say for certain about its speaker and addressee."""

from typing import Any

import numpy as np
from numba.extending import register_jitable

from prag.speakers.records import OPEN, Animacy, Description, Form, Placement, Role, Rule

CLUES = np.dtype(
    [
        ("speaker", np.int64),
        ("addressee", np.int64),
        ("first_mention", np.int64),
        ("end_mention", np.int64),
        ("addressee_gender", np.int8),
        ("addressee_rule", np.int8),
        ("speaker_rule", np.int8),
        ("is_other", np.bool_),  # than the last speaker
    ],
    align=True,
)
LONGEST_PAUSE = 12  # sentences, within one conversation


@register_jitable
def gather_clues(mentions: Any, quotations: Any, referents: Any, resolutions: Any) -> Any:
    clues = np.zeros(len(quotations), CLUES)
    for number, quotation in enumerate(quotations):
        clue = clues[number]
        clue.speaker, clue.addressee = quotation.speaker_id, quotation.addressee_id
        if clue.speaker != OPEN:
            clue.speaker_rule = Rule.CORRECTION.value
        elif is_framed(quotation):
            subject, resolved = mentions[quotation.subject_id], resolutions[quotation.subject_id]
            if subject.person == 3 and not subject.is_plural:
                clue.speaker_rule = Rule.FRAME_PRONOUN.value
            elif subject.description and subject.form == Form.DEFINITE and not subject.is_plural:
                clue.speaker_rule = Rule.FRAME_DESCRIPTION.value
                clue.is_other = subject.description == Description.OTHER
            elif subject.person == 0 and not is_being(resolved.referent_id, referents):
                clue.speaker_rule = Rule.NONE.value  # "was the reply"
            else:
                clue.speaker = resolved.referent_id
                clue.speaker_rule = Rule.FRAME_PRONOUN.value if subject.person else Rule.FRAME.value
        if clue.addressee != OPEN:
            clue.addressee_rule = Rule.CORRECTION.value
        elif quotation.hearer_id != OPEN:
            hearer, resolved = mentions[quotation.hearer_id], resolutions[quotation.hearer_id]
            if hearer.person == 3 and not hearer.is_plural and hearer.form != Form.REFLEXIVE:
                clue.addressee_gender = hearer.gender
            elif hearer.form == Form.REFLEXIVE or is_being(resolved.referent_id, referents):
                is_aside = hearer.form == Form.REFLEXIVE
                clue.addressee = OPEN if is_aside else resolved.referent_id
                clue.addressee_rule = Rule.REFLEXIVE.value if is_aside else Rule.FRAME.value

    for index, mention in enumerate(mentions):
        if mention.quotation_id == OPEN:
            continue
        clue = clues[mention.quotation_id]
        clue.first_mention, clue.end_mention = clue.first_mention if clue.end_mention else index, index + 1
        called = resolutions[index].referent_id
        if mention.role == Role.VOCATIVE and is_being(called, referents) and not clue.addressee_rule:
            clue.addressee_gender = referents[called].gender
            # "Sir" and "child" give only a gender, unless the story calls a speaker so.
            if referents[called].is_name or (referents[called].count_frames and not mention.description):
                clue.addressee, clue.addressee_rule = called, Rule.VOCATIVE.value
    return clues


@register_jitable
def is_framed(quotation: Any) -> bool:
    return Placement.AFTER <= quotation.placement <= Placement.BEFORE and quotation.subject_id != OPEN


@register_jitable
def is_being(referent: int, referents: Any) -> bool:
    return referent != OPEN and Animacy.HUMAN <= referents[referent].animacy <= Animacy.COLLECTIVE


@register_jitable
def clashes(gender: int, referent: int, referents: Any) -> bool:
    return referent != OPEN and gender != 0 and referents[referent].gender != 0 and referents[referent].gender != gender


@register_jitable
def converses(number: int, quotations: Any) -> bool:
    """Whether a quotation belongs to the conversation of the one before it."""
    return number < len(quotations) and OPEN < quotations[number].sentences_since <= LONGEST_PAUSE
