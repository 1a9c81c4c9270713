-- One row per sentence that frames its speech: the verb of saying, and how it was said.
with framed as (
    select * from {{ ref('corpus_sentences') }}
    where quote_state = 'framed'
),

speech_verbs as (
    select lemma from {{ ref('verb_classes') }}
    where class in ('speech', 'speech_tag', 'thought')
),

frame_words as (
    select
        tokens.*,
        -- Characters to the nearest speech, since "he sighed and said" has two verbs.
        list_min(list_transform(
            framed.speech_spans,
            lambda span: least(abs(span.start_offset - tokens.end_offset), abs(tokens.start_offset - span.end_offset))
        )) as distance
    from {{ ref('corpus_tokens') }} as tokens
    inner join framed on tokens.sentence_id = framed.sentence_id
    where tokens.quotation is null and tokens.upos in ('VERB', 'ADV', 'ADJ', 'NOUN')
)

select
    sentence_id,
    arg_min(lemma, (distance, position)) filter (where lemma in (select lemma from speech_verbs)) as speech_verb,
    arg_min(lemma, (distance, position)) filter (where upos = 'ADV') as adverb,
    list_sort(list(lemma)) as lemmas
from frame_words
group by sentence_id
