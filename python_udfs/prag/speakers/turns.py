"""Gives each quotation a speaker.

A conversation is a chain of states: who speaks, and whom they are speaking with. Frames, vocatives and salience
score each state, turn-taking scores each step, and a beam search finds the best chain. So a frame late in a
conversation also settles the bare turns before it.
"""

from typing import Any

import numpy as np
from numba.extending import register_jitable

from prag.speakers.addressees import find_addressees
from prag.speakers.clues import LONGEST_PAUSE, clashes, converses, gather_clues, is_being
from prag.speakers.nouns import suits_age
from prag.speakers.records import NEVER, OPEN, Animacy, Description, Form, Gender, Placement, Rule, VerbKind

STATE = np.dtype([("speaker", np.int64), ("partner", np.int64), ("before", np.int64), ("score", np.float64)])
BEAM = 16
LOOK_AHEAD = 6  # quotations whose frames and vocatives may name a candidate

# The score of a speaker.
NOBODY = -9.0
LEAST_SALIENCE = -5.0
SALIENCE = 0.4
SALIENCE_OF_PRONOUN = 1.0
NEVER_FRAMED = -1.5
UNKNOWN_GENDER = -1.0
AS_RESOLVED = 1.5
AS_DESCRIBED = 4.0  # "the old man" as himself, or "his wife" as the Mrs. of the family
ACTS_BEFORE = 3.0
ACTS_AFTER = 2.0
ACTS_IN_PARAGRAPH_BEFORE = 0.5
IS_ADDRESSED = -7.0
IS_SPOKEN_OF = -3.0
IS_POSSESSOR = -3.0  # in "said his friend"
OTHER_AS_NAME = -7.0  # "the other" as a character of its own
IS_ADDRESSED_NEXT = 1.5

# The score of a step, against 0 for a new voice.
SAME_FRAME = 25.0
SAME_PARAGRAPH = 6.0
REPLIES = 3.0
SPEAKS_AGAIN = -3.0
SPEAKS_AGAIN_AS_OTHER = -10.0
REPLIES_AFTER_NARRATION = 2.0
SPEAKS_AGAIN_AFTER_NARRATION = 1.0
KEPT_PER_SENTENCE = 0.85
VERB_AGREES = 3.0
ANSWERS_CALL = 1.0
CALLS_PARTNER = 1.5
WRONG_GENDER_CALLED = -1.5
FIRST_REPLY = 1.5


@register_jitable
def take_turns(mentions: Any, quotations: Any, referents: Any, turns: Any, resolutions: Any, casts: Any) -> None:
    """Fills `turns`."""
    clues = gather_clues(mentions, quotations, referents, resolutions)
    states = np.zeros((len(quotations), BEAM), STATE)
    start = np.zeros(1, STATE)
    start[0].speaker = start[0].partner = OPEN
    first, count = 0, 0
    for number in range(len(quotations)):
        earlier = start if number == first else states[number - 1, :count]
        count = _extend(number, earlier, states[number], mentions, quotations, referents, resolutions, casts, clues)
        if number + 1 == len(quotations) or quotations[number + 1].paragraphs_since == OPEN:
            best = 0
            for place in range(count):
                best = place if states[number, place].score > states[number, best].score else best
            for back in range(number, first - 1, -1):
                turns[back].speaker_id = states[back, best].speaker
                best = states[back, best].before
            first = number + 1
    _explain_speakers(quotations, turns, resolutions, clues)
    find_addressees(quotations, referents, turns, casts, clues)


@register_jitable
def _candidates(
    number: int, earlier: Any, quotations: Any, referents: Any, resolutions: Any, cast: Any, clues: Any
) -> list[int]:
    if clues[number].speaker != OPEN:
        return [clues[number].speaker]
    found = [OPEN]
    if quotations[number].is_in_chat and not clues[number].speaker_rule:
        return found
    for member in cast:
        found.append(member.referent)
    for state in earlier:
        found.append(state.speaker)
        found.append(state.partner)
    for ahead in range(number, min(number + LOOK_AHEAD, len(quotations))):
        if ahead > number and not OPEN < quotations[ahead].sentences_since <= LONGEST_PAUSE:
            break
        found.append(clues[ahead].speaker)
        found.append(clues[ahead].addressee)
        if quotations[ahead].subject_id != OPEN:
            found.append(resolutions[quotations[ahead].subject_id].referent_id)
    distinct = [OPEN]
    for referent in found:
        if is_being(referent, referents) and referent not in distinct:
            distinct.append(referent)
    return distinct


@register_jitable
def _extend(
    number: int,
    earlier: Any,
    beam: Any,
    mentions: Any,
    quotations: Any,
    referents: Any,
    resolutions: Any,
    casts: Any,
    clues: Any,
) -> int:
    """Fills `beam` with the best states of this quotation, and returns how many there are."""
    count = 0
    for speaker in _candidates(number, earlier, quotations, referents, resolutions, casts[number], clues):
        fit = _fit(speaker, number, mentions, quotations, referents, resolutions, casts[number], clues)
        if fit < NEVER / 2:
            continue
        for before, state in enumerate(earlier):
            partner = state.partner if speaker == state.speaker else state.speaker
            score = state.score + fit + _step(state, speaker, partner, number, quotations, referents, clues)
            if quotations[number].sentences_since > LONGEST_PAUSE:
                partner = OPEN
            if clues[number].addressee != OPEN and clues[number].addressee != speaker:
                partner = clues[number].addressee
            count = _offer(beam, count, speaker, partner, before, score)
    return count


@register_jitable
def _offer(beam: Any, count: int, speaker: int, partner: int, before: int, score: float) -> int:
    """Puts a state in place of a worse way to the same state or, in a full beam, of the worst state."""
    chosen = count if count < BEAM else 0
    for place in range(count):
        if beam[place].speaker == speaker and beam[place].partner == partner:
            chosen = place
            break
        if count == BEAM and beam[place].score < beam[chosen].score:
            chosen = place
    state = beam[chosen]
    if chosen == count or score > state.score:
        state.speaker, state.partner, state.before, state.score = speaker, partner, before, score
    return max(count, chosen + 1)


@register_jitable
def _fit(
    speaker: int, number: int, mentions: Any, quotations: Any, referents: Any, resolutions: Any, cast: Any, clues: Any
) -> float:
    """How well a speaker suits one quotation, whoever speaks the others."""
    quotation, clue = quotations[number], clues[number]
    if clue.speaker != OPEN:
        return 0.0
    if speaker == OPEN:
        return NOBODY
    known = referents[speaker]
    salience, gender = LEAST_SALIENCE, known.gender
    for member in cast:
        if member.referent == speaker:
            salience, gender = max(salience, member.salience), member.gender
    score = 0.0 if known.count_frames else NEVER_FRAMED
    is_subject = quotation.subject_id != OPEN and resolutions[quotation.subject_id].referent_id == speaker

    if clue.speaker_rule:
        subject = mentions[quotation.subject_id]
        score += _agreement(speaker, gender, subject, referents, resolutions) + SALIENCE_OF_PRONOUN * salience
        if is_subject and subject.person == 0:
            if speaker != subject.referent_id:
                score += AS_RESOLVED if resolutions[quotation.subject_id].rule == Rule.DESCRIPTION else AS_DESCRIBED
            elif subject.description < Description.PARENT:
                score += AS_DESCRIBED
        elif is_subject and quotation.placement == Placement.BEFORE:
            score += AS_RESOLVED
    else:
        score += SALIENCE * salience + (NEVER_FRAMED if known.is_plural else 0.0)
        if is_subject and quotation.placement == Placement.PARAGRAPH_BEFORE:
            score += ACTS_IN_PARAGRAPH_BEFORE
        elif is_subject:
            score += ACTS_BEFORE if quotation.placement == Placement.ACTION_BEFORE else ACTS_AFTER

    score += IS_ADDRESSED * (speaker == clue.addressee)
    for index in range(clue.first_mention, clue.end_mention):
        if mentions[index].referent_id == speaker and mentions[index].form == Form.NAME:
            score += 0.0 if mentions[index].is_naming or known.is_narrator else IS_SPOKEN_OF
            break
    if number + 1 < len(quotations) and quotations[number + 1].paragraphs_since == 1:
        score += IS_ADDRESSED_NEXT * (clues[number + 1].addressee == speaker)
    return score


@register_jitable
def _agreement(speaker: int, gender: int, subject: Any, referents: Any, resolutions: Any) -> float:
    """Whether "she", "the boy" or "her aunt" can be this speaker."""
    known = referents[speaker]
    if speaker == subject.referent_id:
        return OTHER_AS_NAME if subject.description == Description.OTHER else 0.0
    if known.is_plural or known.is_narrator or known.is_reader or known.animacy == Animacy.COLLECTIVE:
        return NEVER
    if subject.description == Description.OTHER:
        return 0.0
    if subject.gender == Gender.NEUTER or subject.description == Description.CREATURE:
        return NEVER if known.animacy == Animacy.HUMAN else 0.0
    wanted = subject.gender if subject.person else referents[subject.referent_id].gender
    if gender and wanted and gender != wanted:
        return NEVER
    if subject.person == 0:
        if not suits_age(subject.description, known) or known.animacy == Animacy.ANIMAL:
            return NEVER
        if Description.PARENT <= subject.description <= Description.ELDER and not (known.is_elder and known.is_name):
            return NEVER
        if subject.description == Description.JUNIOR and not known.is_name:
            return NEVER
        if subject.possessor_id != OPEN and resolutions[subject.possessor_id].referent_id == speaker:
            return IS_POSSESSOR
    return UNKNOWN_GENDER if wanted and not gender else 0.0


@register_jitable
def _step(state: Any, speaker: int, partner: int, number: int, quotations: Any, referents: Any, clues: Any) -> float:
    """How likely this speaker is to come next."""
    quotation, clue = quotations[number], clues[number]
    if quotation.paragraphs_since == OPEN or speaker == OPEN:
        return 0.0
    is_same, is_reply = speaker == state.speaker, speaker == state.partner
    if quotation.paragraphs_since == 0:
        if quotation.placement == Placement.INSIDE and quotation.subject_id == quotations[number - 1].subject_id:
            return SAME_FRAME * is_same
        if not clue.speaker_rule:
            return SAME_PARAGRAPH * is_same

    kept = KEPT_PER_SENTENCE ** max(0, quotation.sentences_since - 1)
    if quotation.paragraphs_since == 0:
        score = SAME_PARAGRAPH / 2 * is_same
    elif quotation.paragraphs_since == 1:
        score = SPEAKS_AGAIN if is_same else REPLIES if is_reply else FIRST_REPLY * (state.partner == OPEN)
    else:
        score = SPEAKS_AGAIN_AFTER_NARRATION if is_same else REPLIES_AFTER_NARRATION * is_reply
    if is_same and clue.is_other:
        score = SPEAKS_AGAIN_AS_OTHER
    elif is_same and quotation.verb_kind:
        score += VERB_AGREES if quotation.verb_kind == VerbKind.CONTINUING else -VERB_AGREES
    if not is_same:
        called = clues[number - 1]
        score += ANSWERS_CALL * (called.addressee == speaker)
        score += WRONG_GENDER_CALLED * clashes(called.addressee_gender, speaker, referents)
    score += CALLS_PARTNER * (partner != OPEN and clue.addressee == partner)
    score += WRONG_GENDER_CALLED * clashes(clue.addressee_gender, partner, referents)
    return kept * score


@register_jitable
def _explain_speakers(quotations: Any, turns: Any, resolutions: Any, clues: Any) -> None:
    for number, quotation in enumerate(quotations):
        turn = turns[number]
        if turn.speaker_id == OPEN:
            turn.speaker_rule = Rule.NONE.value
        elif clues[number].speaker_rule:
            turn.speaker_rule = clues[number].speaker_rule
        elif quotation.paragraphs_since == 0 and turns[number - 1].speaker_id == turn.speaker_id:
            turn.speaker_rule = Rule.SAME_PARAGRAPH.value
        elif quotation.subject_id != OPEN and resolutions[quotation.subject_id].referent_id == turn.speaker_id:
            turn.speaker_rule = Rule.ACTION.value
        elif converses(number, quotations) or converses(number + 1, quotations):
            turn.speaker_rule = Rule.TURN_TAKING.value
        else:
            turn.speaker_rule = Rule.SALIENCE.value
