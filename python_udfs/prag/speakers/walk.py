"""Goes through mentions and quotations in reading order, resolving each mention and remembering it."""

from typing import Any

import numpy as np
from numba.extending import register_jitable

from prag.speakers.clues import is_framed
from prag.speakers.memory import MEMORY, STAGE, enter, is_individual, note_cast, touch, touch_pair
from prag.speakers.nouns import resolve_noun
from prag.speakers.pronouns import resolve_participant, resolve_third_person
from prag.speakers.records import OPEN, Form, Gender, Role, Rule

# What a mention adds to salience, by Role, and what speaking with no frame does.
ROLE_WEIGHTS = np.array([0.0, 1.0, 0.7, 0.6, 0.5, 0.3, 0.3, 0.15, 0.1, 0.3])
SPEAKING = 0.7


@register_jitable
def resolve_mentions(mentions: Any, quotations: Any, referents: Any, turns: Any, results: Any, casts: Any) -> None:
    """Fills `results` and `casts`. `turns` may be open, and then so are the "I" and "you" of speech."""
    memory = np.zeros(len(referents) + 1, MEMORY)
    stages = np.zeros(1, STAGE)  # indexed at each use: in numba, a record does not keep its array alive
    framed = np.full(len(mentions), OPEN)
    for number, quotation in enumerate(quotations):
        if is_framed(quotation):
            framed[quotation.subject_id] = turns[number].speaker_id

    number = 0
    for index in range(len(mentions) + 1):
        while number < len(quotations) and (
            index == len(mentions) or quotations[number].quotation_id <= mentions[index].mention_id
        ):
            enter(stages[0], quotations[number].section_number)
            note_cast(casts[number], stages[0], memory)
            speaker = turns[number].speaker_id
            if speaker != OPEN and not is_framed(quotations[number]):
                touch(speaker, index, 0, SPEAKING, referents, stages[0], memory)
            number += 1
        if index < len(mentions):
            _read(index, framed[index], mentions, referents, turns, results, stages[0], memory)


@register_jitable
def _read(
    index: int, speaker: int, mentions: Any, referents: Any, turns: Any, results: Any, stage: Any, memory: Any
) -> None:
    """Resolves one mention and remembers it. `speaker` is who speaks the quotation that it frames, if any."""
    mention, result = mentions[index], results[index]
    channel = int(mention.quotation_id != OPEN)
    enter(stage, mention.section_number)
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
        resolve_noun(index, speaker, mentions, referents, results, stage, memory)
    elif mention.person < 3:
        resolve_participant(mention, result, referents, turns, stage, memory)
    elif speaker != OPEN and not mention.is_plural:
        result.referent_id, result.rule = speaker, Rule.SPEAKER.value
    else:
        resolve_third_person(index, mentions, referents, turns, results, stage, memory)

    referent = result.referent_id
    if referent == OPEN or referents[referent].is_reader or (channel and 0 < mention.person < 3):
        return
    weight = ROLE_WEIGHTS[mention.role]
    if mention.person == 3 and result.partner_id != OPEN:
        touch_pair(referent, result.partner_id, index, channel, weight, referents, stage, memory)
        return
    touch(referent, index, channel, weight, referents, stage, memory)
    if memory[referent].gender == Gender.UNKNOWN and mention.gender != Gender.NEUTER:
        memory[referent].gender = mention.gender
    if mention.role == Role.CONJUNCT and is_individual(referent, referents):
        for first in range(index - 1, max(-1, index - 4), -1):
            if mentions[first].mention_id == mention.head_id and is_individual(results[first].referent_id, referents):
                weight = 2 * ROLE_WEIGHTS[mentions[first].role]
                touch_pair(results[first].referent_id, referent, index, channel, weight, referents, stage, memory)
