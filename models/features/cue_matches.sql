-- One row per match of the cue lexicon in a sentence's spoken words.
with words as (
    select
        *,
        if(word in (select phrase from {{ ref('cues') }}), word, lemma) as cue_word
    from {{ ref('spoken_words') }}
),

cues as (
    select
        kind,
        value,
        phrase,
        string_split(phrase, ' ') as parts
    from {{ ref('cues') }}
),

matches as (
    select
        words.sentence_id,
        words.position,
        words.is_negated,
        words.contrast_side,
        cues.*
    from words
    inner join cues on words.word = cues.parts[1] and words.word_2 = cues.parts[2]
    where
        coalesce(cues.parts[3], words.word_3) is not distinct from words.word_3
        and coalesce(cues.parts[4], words.word_4) is not distinct from words.word_4
    union all
    select
        words.sentence_id,
        words.position,
        words.is_negated,
        words.contrast_side,
        cues.*
    from words
    inner join cues on words.cue_word = cues.phrase
)

select
    * exclude (parts),
    len(parts) as count_words
from matches
