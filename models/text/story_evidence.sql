-- One row per document and word, or word class: its share of the document's tokens.
{{ config(materialized='view') }}

with tokens as (
    select * from {{ ref('parsed_tokens') }}
),

sentences as (
    select * from {{ ref('corpus_sentences') }}
),

cues as (
    select
        sentences.doc_key,
        if(tokens.quotation is null, '', 'quoted ') || unnest([
            replace(lower(tokens.word), '’', ''''),
            tokens.upos || if(contains(tokens.feats, 'Tense=Past'), ' past', '')
        ]) as cue
    from tokens
    inner join sentences on tokens.sentence_id = sentences.sentence_id
    -- A sample is enough, and keeps a long book cheap.
    where sentences.position <= 60 or sentences.position % 10 = 0
)

-- The padding draws a short document towards "no story".
select
    doc_key,
    cue,
    count(*) / (sum(count(*)) over (partition by doc_key) + 60) as share
from cues
group by doc_key, cue
