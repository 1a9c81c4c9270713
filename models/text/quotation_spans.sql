-- One row per quotation of direct speech in the input, however many sentences and paragraphs it runs over.
with sentences as (
    select * from {{ ref('corpus_sentences') }}
    where origin = 'input'
),

pieces as (
    select
        *,
        unnest(speech_spans) as span,
        unnest(speech_sources) as source
    from sentences
),

quotations as (
    select
        doc_id,
        span.quotation,
        min(section) as section,
        min(paragraph) as paragraph,
        min(position) as first_position,
        max(position) as last_position,
        arg_min(sentence_id, position) as first_sentence_id,
        arg_max(sentence_id, position) as last_sentence_id,
        min(row_number) as first_row_number,
        max(row_number) as last_row_number,
        arg_min(source.start_offset, position) as start_offset,
        arg_max(source.end_offset, position) as end_offset,
        string_agg(
            substring(text, span.start_offset + 1, span.end_offset - span.start_offset), ' ' order by position
        ) as text,
        arg_min(source.style, position) as quote_style
    from pieces
    group by doc_id, span.quotation
)

-- Named after its first sentence, so that the id is as stable as that one's.
select
    concat(
        'q', substring(first_sentence_id, 2), '-', row_number() over (partition by first_sentence_id order by quotation)
    ) as quotation_id,
    *
from quotations
order by doc_id, quotation
