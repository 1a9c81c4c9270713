-- One row per sentence of the input, the silver and the store, which share the parser and the feature SQL.
{{ config(meta={'hash_content': true}) }}

with input_rows as (
    select * from {{ source('raw', 'input_rows') }}
),

silver as (
    select * from {{ ref('silver') }}
    where origin = 'silver'
),

corpus_rows as (
    select
        'input' as origin,
        'input/' || doc_id as doc_key,
        doc_id,
        input_order as row_order,
        layout,
        coalesce({{ setting('one_sentence_per_row', 'boolean') }}, false) as is_one_sentence,
        row_number,
        lower(genre) as genre,
        speaker,
        paragraph,
        text
    from input_rows
    union all by name
    select
        'silver' as origin,
        doc_key,
        doc_id,
        position as row_order,
        'table' as layout,
        true as is_one_sentence,
        lower(genre) as genre,
        speaker,
        cast(paragraph as varchar) as paragraph,
        text
    from silver
),

-- A genre given on one row holds for the rows of its document that give none.
indexed_rows as (
    select
        * replace (coalesce(genre, arg_min(genre, row_order) over (partition by doc_key)) as genre),
        row_number() over (partition by doc_key order by row_order) as row_index
    from corpus_rows
),

-- A whole document at a time, since quotations run across rows.
split_documents as (
    select
        doc_key,
        prag_split(
            list({ 'text': text, 'paragraph': paragraph, 'speaker': speaker } order by row_index),
            any_value(layout),
            any_value(is_one_sentence)
        ) as sentences
    from indexed_rows
    group by doc_key
),

split_sentences as (
    select
        doc_key,
        unnest(sentences) as sentence,
        generate_subscripts(sentences, 1) as sentence_index
    from split_documents
),

sentences as (
    select
        sentence.*,
        sentence_index,
        indexed_rows.* exclude (row_index, paragraph, text),
        row_number() over (partition by indexed_rows.doc_key, sentence.text order by sentence_index) as repeat_number
    from split_sentences
    inner join indexed_rows
        on split_sentences.doc_key = indexed_rows.doc_key and sentence.row_index = indexed_rows.row_index
)

select
    's' || left(md5(concat_ws(chr(10), doc_key, text, repeat_number)), 15) as sentence_id,
    origin,
    doc_key,
    doc_id,
    cast(if(origin = 'silver', row_order, sentence_index) as integer) as position,
    paragraph,
    section,
    section_title,
    is_heading,
    speaker,
    genre,
    text,
    row_number,
    start_offset,
    end_offset,
    quote_state,
    list_transform(
        speech,
        lambda span: { 'start_offset': span.start_offset, 'end_offset': span.end_offset, 'quotation': span.quotation }
    ) as speech_spans,
    list_transform(
        speech,
        lambda span: { 'start_offset': span.source_start, 'end_offset': span.source_end, 'style': span.quote_style }
    ) as speech_sources
from sentences
union all by name
select * from {{ ref('stored_sentences') }}
order by origin, doc_key, position
