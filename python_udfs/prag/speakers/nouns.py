"""Resolves one name or noun. Most mean themselves; "the girl", "his wife" and "a son named Jack" may not."""

from typing import Any

from numba.extending import register_jitable

from prag.speakers.memory import CAST_SIZE, is_individual, recall, salience_of, touch
from prag.speakers.pronouns import UNKNOWN_GENDER
from prag.speakers.records import OPEN, Animacy, Description, Form, Gender, Role, Rule

# Added to the logarithm of salience.
INTRODUCED = 1.0  # "the man" after "a man"
NEVER_INTRODUCED = -2.0
NAMED = 1.0
LEAST_DESCRIPTION_SCORE = -5.0

SOON = 6  # sentences
NAMING_REACH = 100  # mentions back


@register_jitable
def resolve_noun(
    index: int, speaker: int, mentions: Any, referents: Any, results: Any, stage: Any, memory: Any
) -> None:
    mention, result = mentions[index], results[index]
    own = mention.referent_id
    entry = recall(own, referents, stage, memory)
    result.referent_id, result.rule = own, Rule.OWN_WORD.value
    if speaker != OPEN and mention.form == Form.INDEFINITE and entry.stands_for != OPEN:
        named = mentions[memory[entry.stands_for].last_mention]
        if named.sentence_number == mention.sentence_number:  # "My name is Ann," said a girl.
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


@register_jitable
def _join_apposition(index: int, mentions: Any, referents: Any, results: Any, stage: Any, memory: Any) -> bool:
    """After "a son named Jack", "his name was Jack" or "Jack, the cook", the noun means the name."""
    mention, previous = mentions[index], mentions[index - 1]
    if index == 0 or previous.sentence_number != mention.sentence_number:
        return False
    if not mention.is_naming and not (mention.form == Form.NAME and previous.last_id + 1 == mention.first_id):
        return False
    other = results[index - 1].referent_id
    if mention.is_naming and not is_individual(other, referents) and OPEN < previous.possessor_id < index:
        other = results[previous.possessor_id].referent_id if previous.description == Description.NONE else OPEN
    elif previous.person or mention.role == Role.VOCATIVE or mention.role == Role.POSSESSOR:
        return False
    noun, name = (other, mention.referent_id) if mention.form == Form.NAME else (mention.referent_id, other)
    if not is_individual(noun, referents) or name == OPEN or referents[noun].is_narrator:
        return False
    if referents[noun].is_name or not referents[name].is_name or referents[name].animacy == Animacy.INANIMATE:
        return False
    old, new = recall(noun, referents, stage, memory), recall(name, referents, stage, memory)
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
    touch(name, index, channel, old.fresh[channel] if noun == other else 0.0, referents, stage, memory)
    old.fresh[0] = old.fresh[1] = old.lasting[0] = old.lasting[1] = 0.0
    return True


@register_jitable
def _relative(mention: Any, possessor: int, referents: Any) -> int:
    """The wife of Mr. Hale, or the mother of Margaret Hale, is Mrs. Hale."""
    if possessor == OPEN or mention.is_plural:
        return OPEN
    family = referents[possessor]
    if mention.description != (Description.SPOUSE.value if family.may_be_married else Description.PARENT.value):
        return OPEN
    relative = family.mrs_id if referents[mention.referent_id].gender == Gender.FEMALE else family.mr_id
    return OPEN if relative == possessor else relative


@register_jitable
def suits_age(description: int, known: Any) -> bool:
    """Whether a referent is of an age to be so described: "the boy" is no king."""
    if description == Description.YOUNGSTER or description == Description.JUNIOR:
        return known.is_young or (known.is_name and not (known.is_elder and known.gender != Gender.MALE))
    if description == Description.OLDSTER:
        return known.is_elder or not (known.is_name or known.is_young)
    return True


@register_jitable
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
        if referent == subject or not is_individual(referent, referents):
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
        score = salience_of(entry, stage, int(mention.quotation_id != OPEN))
        score += 0.0 if entry.gender or not gender else UNKNOWN_GENDER
        if referent == mention.referent_id:
            score += INTRODUCED if own.is_established else NEVER_INTRODUCED
        elif known.is_name:
            score += NAMED
        if score > best_score:
            best, best_score = referent, score
    return best
