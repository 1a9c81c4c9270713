-- One row per token of input and silver, as the parser left it.
with sentences as (
    select * from {{ ref('corpus_sentences') }}
),

parsed_texts as (
    select * from {{ ref('parsed_texts') }}
),

tokens as (
    select
        sentences.sentence_id,
        sentences.origin,
        sentences.speech_spans,
        cast(generate_subscripts(parsed_texts.tokens, 1) as integer) as position,
        unnest(parsed_texts.tokens) as token
    from sentences
    inner join parsed_texts on sentences.text = parsed_texts.text
)

select
    sentence_id,
    origin,
    position,
    token.word,
    token.lemma,
    token.upos,
    token.feats,
    token.head,
    token.deprel,
    token.start_offset,
    token.end_offset,
    list_filter(
        speech_spans, lambda span: span.start_offset <= token.start_offset and token.start_offset < span.end_offset
    )[1].quotation as quotation
from tokens
