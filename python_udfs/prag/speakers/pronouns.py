"""Resolves pronouns and descriptions in reading order, by agreement and salience.

Each mention adds to its referent's salience, which then fades. Narration and speech keep separate accounts, so a
long speech does not make the narration forget who is there. Only the latest few referents are candidates, so the
walk is linear, and a new section starts with none.
"""

import math
from typing import Any

import numpy as np
from numba import njit

from prag.speakers.records import OPEN, Animacy, Description, Form, Gender, Placement, Role, Rule

CAST_SIZE = 24
# Who is on stage as a quotation opens.
CAST = np.dtype([("referent", np.int64), ("salience", np.float64), ("gender", np.int8)], align=True)
MEMORY = np.dtype(
    [
        ("fresh", np.float64, 2),  # salience in narration and in speech
        ("lasting", np.float64, 2),
        ("time", np.int64, 2),
        ("last_mention", np.int64),
        ("introduced", np.int64),  # the mention, such as "a girl", since which the noun has meant one thing
        ("arrived", np.int64),  # its first mention in the section
        ("is_established", np.bool_),  # "a girl" was soon followed by "the girl"
        ("stands_for", np.int64),
        ("section", np.int64),
        ("gender", np.int8),
    ],
    align=True,
)
STAGE = np.dtype(
    [
        ("recent", np.int64, (2, CAST_SIZE)),  # beings and things, latest first
        ("time", np.int64, 2),  # sentences of narration and of speech so far
        ("sentence", np.int64, 2),
        ("pair", np.int64, 2),  # the two whom "they" last joined; they have the last row of the memory
        ("section", np.int64),
    ],
    align=True,
)
NEVER = -99.0

# What a mention adds to salience, by Role.
ROLE_WEIGHTS = np.array([0.0, 1.0, 0.7, 0.6, 0.5, 0.3, 0.3, 0.15, 0.1, 0.3])
SPEAKING = 0.7
OLDEST = 40  # sentences; nothing fades further
KEPT_FRESH = 0.35 ** np.arange(OLDEST + 1)  # the share that is left, by age
KEPT_LASTING = 0.7 ** np.arange(OLDEST + 1)
LASTING_SHARE = 0.08
SPEECH_IN_NARRATION = 0.06
NARRATION_IN_SPEECH = 0.3

# Added to the logarithm of salience.
UNKNOWN_GENDER = -0.7
UNKNOWN_ANIMACY = -2.5
HE_FOR_ANIMAL = -0.6
IT_FOR_ANIMAL = -0.3
IT_FOR_GENDERED = -2.0
THEY_FOR_COLLECTIVE = -0.7
THEY_FOR_THINGS = -0.5
THEY_FOR_NEW_PAIR = -0.5
OWN_SUBJECT = -3.5  # "he saw him"
OWN_SUBJECT_POSSESSES = 1.0
IN_CONVERSATION = -4.0  # speech does not call its speaker or addressee "he"
OBJECT_AGAIN = 0.5
PER_MENTION_BACK = -0.03
INTRODUCED = 1.0  # "the man" after "a man"
NEVER_INTRODUCED = -2.0
NAMED = 1.0
NEVER_ACTS = -1.0
SPEAKS = 0.5
ABSTRACT = -1.0
THEM_FOR_PAIR = -1.0
SUBJECT_AGAIN = 0.0
LEAST_SCORE = -12.0
LEAST_DESCRIPTION_SCORE = -5.0
SOON = 6  # sentences
NAMING_REACH = 100  # mentions back


@njit(cache=True, nogil=True)
def resolve_mentions(mentions: Any, quotations: Any, referents: Any, turns: Any, results: Any, casts: Any) -> None:
    """Fills `results` and `casts`. `turns` may be open, and then so are the "I" and "you" of speech."""
    memory = np.zeros(len(referents) + 1, MEMORY)
    stage = np.zeros(1, STAGE)[0]
    framed = np.full(len(mentions), OPEN)
    for number, quotation in enumerate(quotations):
        if Placement.AFTER <= quotation.placement <= Placement.BEFORE and quotation.subject_id != OPEN:
            framed[quotation.subject_id] = turns[number].speaker_id

    number = 0
    for index in range(len(mentions) + 1):
        while number < len(quotations) and (
            index == len(mentions) or quotations[number].quotation_id <= mentions[index].mention_id
        ):
            _enter(stage, quotations[number].section_number)
            _note_cast(casts[number], stage, memory)
            speaker = turns[number].speaker_id
            if speaker != OPEN and not Placement.AFTER <= quotations[number].placement <= Placement.BEFORE:
                _touch(speaker, index, 0, SPEAKING, referents, stage, memory)
            number += 1
        if index < len(mentions):
            _read(index, framed[index], mentions, referents, turns, results, stage, memory)


@njit(cache=True)
def _enter(stage: Any, section: int) -> None:
    if section != stage.section:
        stage.section = section
        for place in range(CAST_SIZE):
            stage.recent[0, place] = stage.recent[1, place] = OPEN


@njit(cache=True)
def _note_cast(cast: Any, stage: Any, memory: Any) -> None:
    for place in range(CAST_SIZE):
        referent = stage.recent[0, place]
        cast[place].referent = OPEN if referent == len(memory) - 1 else referent
        cast[place].salience = _salience(memory[referent], stage, 0)
        cast[place].gender = memory[referent].gender


@njit(cache=True)
def _read(
    index: int, speaker: int, mentions: Any, referents: Any, turns: Any, results: Any, stage: Any, memory: Any
) -> None:
    """Resolves one mention and remembers it. `speaker` is who speaks the quotation that it frames, if any."""
    mention, result = mentions[index], results[index]
    channel = int(mention.quotation_id != OPEN)
    _enter(stage, mention.section_number)
    if mention.sentence_number != stage.sentence[channel]:
        stage.sentence[channel] = mention.sentence_number
        stage.time[channel] += 1

    result.referent_id = result.partner_id = OPEN
    if mention.form == Form.DUMMY:
        result.rule = Rule.DUMMY.value
    elif mention.role == Role.VOCATIVE and mention.form != Form.NAME and mention.person == 0:
        result.referent_id, result.rule = mention.referent_id, Rule.OWN_WORD.value
        return  # "sir" brings nobody new on stage
    elif mention.person == 0:
        _resolve_noun(index, speaker, mentions, referents, results, stage, memory)
    elif mention.person < 3:
        _resolve_participant(mention, result, referents, turns, stage, memory)
    elif speaker != OPEN and not mention.is_plural:
        result.referent_id, result.rule = speaker, Rule.SPEAKER.value
    else:
        _resolve_third_person(index, mentions, referents, turns, results, stage, memory)

    referent = result.referent_id
    if referent == OPEN or referents[referent].is_reader or (channel and 0 < mention.person < 3):
        return
    weight = ROLE_WEIGHTS[mention.role]
    if mention.person == 3 and result.partner_id != OPEN:
        _touch_pair(referent, result.partner_id, index, channel, weight, referents, stage, memory)
        return
    _touch(referent, index, channel, weight, referents, stage, memory)
    if memory[referent].gender == Gender.UNKNOWN and mention.gender != Gender.NEUTER:
        memory[referent].gender = mention.gender
    if mention.role == Role.CONJUNCT and _is_individual(referent, referents):
        for first in range(index - 1, max(-1, index - 4), -1):
            if mentions[first].mention_id == mention.head_id and _is_individual(results[first].referent_id, referents):
                weight = 2 * ROLE_WEIGHTS[mentions[first].role]
                _touch_pair(results[first].referent_id, referent, index, channel, weight, referents, stage, memory)


@njit(cache=True)
def _is_individual(referent: int, referents: Any) -> bool:
    if referent == OPEN or referent == len(referents):
        return False
    known = referents[referent]
    return not known.is_plural and Animacy.HUMAN <= known.animacy <= Animacy.PERHAPS_HUMAN


@njit(cache=True)
def _recall(referent: int, referents: Any, stage: Any, memory: Any) -> Any:
    """A referent's memory, wiped if it is from another section."""
    entry = memory[referent]
    if entry.section != stage.section:
        entry.section = stage.section
        entry.fresh[0] = entry.fresh[1] = entry.lasting[0] = entry.lasting[1] = 0.0
        entry.introduced = entry.arrived = entry.stands_for = OPEN
        entry.is_established = False
        entry.gender = referents[referent].gender if referent < len(referents) else 0
    return entry


@njit(cache=True)
def _touch(referent: int, index: int, channel: int, weight: float, referents: Any, stage: Any, memory: Any) -> None:
    entry = _recall(referent, referents, stage, memory)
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


@njit(cache=True)
def _touch_pair(
    first: int, second: int, index: int, channel: int, weight: float, referents: Any, stage: Any, memory: Any
) -> None:
    stage.pair[0], stage.pair[1] = first, second
    _touch(len(referents), index, channel, weight, referents, stage, memory)


@njit(cache=True)
def _salience(entry: Any, stage: Any, channel: int) -> float:
    """Its logarithm, as seen from narration (0) or speech (1)."""
    total = 1e-9
    for account in range(2):
        age = min(stage.time[account] - entry.time[account], OLDEST)
        share = 1.0 if account == channel else NARRATION_IN_SPEECH if channel else SPEECH_IN_NARRATION
        lasting = LASTING_SHARE * entry.lasting[account] * KEPT_LASTING[age]
        total += share * (entry.fresh[account] * KEPT_FRESH[age] + lasting)
    return math.log(total)


@njit(cache=True)
def _most_salient_besides(excluded: int, channel: int, referents: Any, stage: Any, memory: Any) -> tuple[int, float]:
    best, best_score = OPEN, LEAST_SCORE
    for place in range(CAST_SIZE):
        referent = stage.recent[0, place]
        if referent != excluded and _is_individual(referent, referents) and not referents[referent].is_narrator:
            score = _salience(memory[referent], stage, channel)
            if score > best_score:
                best, best_score = referent, score
    return best, best_score


@njit(cache=True)
def _resolve_participant(mention: Any, result: Any, referents: Any, turns: Any, stage: Any, memory: Any) -> None:
    if mention.quotation_id == OPEN:
        result.referent_id = mention.referent_id
        result.rule = Rule.NARRATOR.value if mention.person == 1 else Rule.READER.value
        if mention.is_plural:
            result.partner_id = _most_salient_besides(OPEN, 0, referents, stage, memory)[0]
        return
    turn = turns[mention.quotation_id]
    result.referent_id = turn.speaker_id if mention.person == 1 else turn.addressee_id
    result.rule = Rule.SPEAKER.value if mention.person == 1 else Rule.ADDRESSEE.value
    if mention.is_plural and _is_individual(turn.speaker_id, referents) and turn.addressee_id != turn.speaker_id:
        result.partner_id = turn.addressee_id


@njit(cache=True)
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
            return ABSTRACT
        return IT_FOR_GENDERED if gender else IT_FOR_ANIMAL if known.animacy == Animacy.ANIMAL else 0.0
    if known.animacy >= Animacy.COLLECTIVE or (gender and gender != mention.gender):
        return NEVER
    score = SPEAKS if known.count_frames else 0.0 if known.count_active else NEVER_ACTS
    score += 0.0 if gender else UNKNOWN_GENDER
    if known.animacy == Animacy.UNKNOWN:
        return score + UNKNOWN_ANIMACY
    return score + (0.0 if known.animacy == Animacy.HUMAN else HE_FOR_ANIMAL)


@njit(cache=True)
def _resolve_third_person(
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
        score += _salience(memory[referent], stage, channel) + PER_MENTION_BACK * min(index - last, 10)
        if referent == subject:
            if mention.form == Form.PERSONAL:
                score += OWN_SUBJECT
            else:
                score += OWN_SUBJECT_POSSESSES if mention.form == Form.POSSESSIVE else -NEVER
        if mention.role == Role.OBJECT and mentions[last].role == Role.OBJECT:
            score += OBJECT_AGAIN
        if mention.role <= Role.SUBJECT and mentions[last].role <= Role.SUBJECT:
            score += SUBJECT_AGAIN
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
        first = _most_salient_besides(OPEN, channel, referents, stage, memory)[0]
        second, score = _most_salient_besides(first, channel, referents, stage, memory)
        score += THEY_FOR_NEW_PAIR + (0.0 if mention.role <= Role.SUBJECT else THEM_FOR_PAIR)
        if mention.form == Form.PERSONAL and subject != OPEN and (subject == first or subject == second):
            score += OWN_SUBJECT
        if second != OPEN and score > best_score:
            result.referent_id, result.partner_id, result.rule = first, second, Rule.SALIENCE.value


@njit(cache=True)
def _resolve_noun(
    index: int, speaker: int, mentions: Any, referents: Any, results: Any, stage: Any, memory: Any
) -> None:
    mention, result = mentions[index], results[index]
    own = mention.referent_id
    entry = _recall(own, referents, stage, memory)
    result.referent_id, result.rule = own, Rule.OWN_WORD.value
    if speaker != OPEN and mention.form == Form.INDEFINITE and entry.stands_for != OPEN:
        named = results[memory[entry.stands_for].last_mention]
        if mentions[named.mention_id].sentence_number == mention.sentence_number:  # "My name is Ann," said a girl.
            result.referent_id, result.rule = entry.stands_for, Rule.APPOSITION.value
            return
    if mention.form == Form.INDEFINITE and mention.role < Role.PREDICATE and mention.quotation_id == OPEN:
        entry.stands_for, entry.gender = OPEN, referents[own].gender
        entry.introduced = entry.introduced if entry.is_established else index
    elif mention.form == Form.DEFINITE and entry.introduced != OPEN:
        entry.is_established |= mention.sentence_number - mentions[entry.introduced].sentence_number <= SOON
    if _join_apposition(index, mentions, referents, results, stage, memory) or mention.form == Form.NAME:
        return
    if speaker != OPEN and speaker != own:
        result.referent_id, result.rule = speaker, Rule.SPEAKER.value
    elif mention.form == Form.INDEFINITE:
        return
    elif mention.description >= Description.PARENT and OPEN < mention.possessor_id < index:
        relative = _relative(mention, results[mention.possessor_id].referent_id, referents)
        if relative != OPEN:
            result.referent_id, result.rule = relative, Rule.FAMILY.value
    if result.referent_id != own:
        return
    if entry.stands_for != OPEN:
        result.referent_id, result.rule = entry.stands_for, Rule.APPOSITION.value
    elif Description.ANYONE <= mention.description <= Description.CREATURE:
        subject = results[mention.subject_id].referent_id if OPEN < mention.subject_id < index else OPEN
        described = _described(index, subject, mentions, referents, stage, memory)
        if described != OPEN and described != own:
            result.referent_id, result.rule = described, Rule.DESCRIPTION.value
            if memory[described].gender == Gender.UNKNOWN:
                memory[described].gender = referents[own].gender


@njit(cache=True)
def _join_apposition(index: int, mentions: Any, referents: Any, results: Any, stage: Any, memory: Any) -> bool:
    """ "A daughter named Ilsa", "her name was Maren", "Mrs. Hale, the cook": the noun now means the name."""
    mention, previous = mentions[index], mentions[index - 1]
    if index == 0 or previous.sentence_number != mention.sentence_number:
        return False
    if not mention.is_naming and not (mention.form == Form.NAME and previous.last_id + 1 == mention.first_id):
        return False
    other = results[index - 1].referent_id
    if mention.is_naming and not _is_individual(other, referents) and OPEN < previous.possessor_id < index:
        other = results[previous.possessor_id].referent_id if previous.description == Description.NONE else OPEN
    elif previous.person or mention.role == Role.VOCATIVE or mention.role == Role.POSSESSOR:
        return False
    noun, name = (other, mention.referent_id) if mention.form == Form.NAME else (mention.referent_id, other)
    if not _is_individual(noun, referents) or name == OPEN or referents[noun].is_narrator:
        return False
    if referents[noun].is_name or not referents[name].is_name or referents[name].animacy == Animacy.INANIMATE:
        return False
    old, new = _recall(noun, referents, stage, memory), _recall(name, referents, stage, memory)
    if old.gender and new.gender and old.gender != new.gender:
        return False

    old.stands_for, new.gender = name, max(old.gender, new.gender)
    first = max(old.introduced if old.introduced != OPEN else index - 1, index - NAMING_REACH)
    for earlier in range(first, index + 1):
        if results[earlier].referent_id == noun:
            results[earlier].referent_id = name
            if mentions[earlier].person == 0:
                results[earlier].rule = Rule.APPOSITION.value
    channel = int(mention.quotation_id != OPEN)
    _touch(name, index, channel, old.fresh[channel] if noun == other else 0.0, referents, stage, memory)
    old.fresh[0] = old.fresh[1] = old.lasting[0] = old.lasting[1] = 0.0
    return True


@njit(cache=True)
def _relative(mention: Any, possessor: int, referents: Any) -> int:
    """The wife of Mr. Hale, or the mother of Margaret Hale, is Mrs. Hale."""
    if possessor == OPEN or mention.is_plural:
        return OPEN
    family = referents[possessor]
    if mention.description != (Description.SPOUSE.value if family.may_be_married else Description.PARENT.value):
        return OPEN
    relative = family.mrs_id if referents[mention.referent_id].gender == Gender.FEMALE else family.mr_id
    return OPEN if relative == possessor else relative


@njit(cache=True)
def suits_age(description: int, known: Any) -> bool:
    """ "The boy" is no king, and "the old woman" no Gretel."""
    if description == Description.YOUNGSTER or description == Description.JUNIOR:
        return known.is_young or (known.is_name and not (known.is_elder and known.gender != Gender.MALE))
    if description == Description.OLDSTER:
        return known.is_elder or not (known.is_name or known.is_young)
    return True


@njit(cache=True)
def _described(index: int, subject: int, mentions: Any, referents: Any, stage: Any, memory: Any) -> int:
    """Whom "the girl", "the old gentleman" or "the bird" means."""
    mention = mentions[index]
    if mention.is_plural or mention.possessor_id != OPEN:
        return OPEN
    gender = referents[mention.referent_id].gender
    animacy = Animacy.ANIMAL.value if mention.description == Description.CREATURE else Animacy.HUMAN.value
    own = memory[mention.referent_id]
    best, best_score = OPEN, LEAST_DESCRIPTION_SCORE
    for place in range(CAST_SIZE):
        referent = stage.recent[0, place]
        if referent == subject or not _is_individual(referent, referents):
            continue
        known, entry = referents[referent], memory[referent]
        if (
            known.animacy not in (animacy, Animacy.PERHAPS_HUMAN.value)
            or known.is_narrator
            or (gender and entry.gender and gender != entry.gender)
        ):
            continue
        if referent != mention.referent_id:
            if not suits_age(mention.description, known):
                continue
            # An established "the man" is nobody who was there before him, though he may be named later.
            if own.is_established and (entry.arrived < own.introduced or not known.is_name):
                continue
        score = _salience(entry, stage, int(mention.quotation_id != OPEN))
        score += 0.0 if entry.gender or not gender else UNKNOWN_GENDER
        if referent == mention.referent_id:
            score += INTRODUCED if own.is_established else NEVER_INTRODUCED
        elif known.is_name:
            score += NAMED
        if score > best_score:
            best, best_score = referent, score
    return best
