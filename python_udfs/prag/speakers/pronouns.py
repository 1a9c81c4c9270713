"""Resolves one pronoun: the first and second person by who speaks, the third by agreement and salience."""

from typing import Any

from numba.extending import register_jitable

from prag.speakers.memory import CAST_SIZE, LEAST_SCORE, is_individual, most_salient_besides, salience_of
from prag.speakers.records import NEVER, OPEN, Animacy, Form, Gender, Role, Rule

# Added to the logarithm of salience.
UNKNOWN_GENDER = -0.7
UNKNOWN_ANIMACY = -2.5
SPEAKS = 0.5
NEVER_ACTS = -1.0
HE_FOR_ANIMAL = -0.6
IT_FOR_ANIMAL = -0.3
IT_FOR_GENDERED = -2.0
IT_FOR_ABSTRACT = -1.0
THEY_FOR_COLLECTIVE = -0.7
THEY_FOR_THINGS = -0.5
THEY_FOR_NEW_PAIR = -0.5
THEM_FOR_PAIR = -1.0
OWN_SUBJECT = -3.5  # "he saw him"
OWN_SUBJECT_POSSESSES = 1.0
IN_CONVERSATION = -4.0  # speech does not call its speaker or addressee "he"
OBJECT_AGAIN = 0.5
PER_MENTION_BACK = -0.03


@register_jitable
def resolve_participant(mention: Any, result: Any, referents: Any, turns: Any, stage: Any, memory: Any) -> None:
    if mention.quotation_id == OPEN:
        result.referent_id = mention.referent_id
        result.rule = Rule.NARRATOR.value if mention.person == 1 else Rule.READER.value
        if mention.is_plural:
            result.partner_id = most_salient_besides(OPEN, 0, referents, stage, memory)[0]
        return
    turn = turns[mention.quotation_id]
    result.referent_id = turn.speaker_id if mention.person == 1 else turn.addressee_id
    result.rule = Rule.SPEAKER.value if mention.person == 1 else Rule.ADDRESSEE.value
    if mention.is_plural and is_individual(turn.speaker_id, referents) and turn.addressee_id != turn.speaker_id:
        result.partner_id = turn.addressee_id


@register_jitable
def resolve_third_person(
    index: int, mentions: Any, referents: Any, turns: Any, results: Any, stage: Any, memory: Any
) -> None:
    mention, result = mentions[index], results[index]
    channel = int(mention.quotation_id != OPEN)
    subject = OPEN
    if OPEN < mention.subject_id < index and mentions[mention.subject_id].quotation_id == mention.quotation_id:
        subject = results[mention.subject_id].referent_id
        subject = len(referents) if results[mention.subject_id].partner_id != OPEN else subject
    if mention.form == Form.REFLEXIVE and index and mentions[index - 1].last_id + 1 == mention.first_id:
        subject = results[index - 1].referent_id  # "the king himself"

    best, best_score = OPEN, LEAST_SCORE
    for place in range(2 * CAST_SIZE):
        referent = stage.recent[place // CAST_SIZE, place % CAST_SIZE]
        score = NEVER if referent == OPEN else _agreement(mention, referent, referents, memory[referent].gender)
        if score == NEVER:
            continue
        last = memory[referent].last_mention
        score += salience_of(memory[referent], stage, channel) + PER_MENTION_BACK * min(index - last, 10)
        if referent == subject:
            if mention.form == Form.PERSONAL:
                score += OWN_SUBJECT
            else:
                score += OWN_SUBJECT_POSSESSES if mention.form == Form.POSSESSIVE else -NEVER
        if mention.role == Role.OBJECT and mentions[last].role == Role.OBJECT:
            score += OBJECT_AGAIN
        if channel:
            turn = turns[mention.quotation_id]
            score += IN_CONVERSATION * (referent == turn.speaker_id)
            score += (
                IN_CONVERSATION * (referent == turn.addressee_id) * (0.5 if turn.addressee_rule == Rule.SALIENCE else 1)
            )
        if score > best_score:
            best, best_score = referent, score

    result.referent_id = best
    is_bound = best == subject and mention.form == Form.REFLEXIVE
    result.rule = (
        Rule.NO_ANTECEDENT.value if best == OPEN else Rule.REFLEXIVE.value if is_bound else Rule.SALIENCE.value
    )
    if best == len(referents):
        result.referent_id, result.partner_id = stage.pair[0], stage.pair[1]
    elif mention.is_plural and not channel:
        first = most_salient_besides(OPEN, channel, referents, stage, memory)[0]
        second, score = most_salient_besides(first, channel, referents, stage, memory)
        score += THEY_FOR_NEW_PAIR + (0.0 if mention.role <= Role.SUBJECT else THEM_FOR_PAIR)
        if mention.form == Form.PERSONAL and subject != OPEN and subject in (first, second):
            score += OWN_SUBJECT
        if second != OPEN and score > best_score:
            result.referent_id, result.partner_id, result.rule = first, second, Rule.SALIENCE.value


@register_jitable
def _agreement(mention: Any, referent: int, referents: Any, gender: int) -> float:
    """How well a third-person pronoun fits a referent that is so far taken to have this gender."""
    if referent == len(referents):
        return 0.0 if mention.is_plural else NEVER
    known = referents[referent]
    if known.is_narrator:
        return NEVER
    if mention.is_plural:
        if known.is_plural:
            return THEY_FOR_THINGS if known.animacy == Animacy.INANIMATE else 0.0
        return THEY_FOR_COLLECTIVE if known.animacy == Animacy.COLLECTIVE else NEVER
    if known.is_plural:
        return NEVER
    if mention.gender == Gender.NEUTER:
        if known.animacy == Animacy.HUMAN:
            return IT_FOR_GENDERED + UNKNOWN_ANIMACY if gender == Gender.UNKNOWN and not known.is_name else NEVER
        if known.is_abstract:
            return IT_FOR_ABSTRACT
        return IT_FOR_GENDERED if gender else IT_FOR_ANIMAL if known.animacy == Animacy.ANIMAL else 0.0
    if known.animacy >= Animacy.COLLECTIVE or (gender and gender != mention.gender):
        return NEVER
    score = SPEAKS if known.count_frames else 0.0 if known.count_active else NEVER_ACTS
    score += 0.0 if gender else UNKNOWN_GENDER
    if known.animacy == Animacy.UNKNOWN:
        return score + UNKNOWN_ANIMACY
    return score + (0.0 if known.animacy == Animacy.HUMAN else HE_FOR_ANIMAL)
