-- One row per sentence of a passage that has an answer, shaped like `corpus_sentences`: it gets today's features.
{{ config(materialized='ephemeral') }}

select
    's' || left(md5(passage_id || position), 15) as sentence_id,
    'stored' as origin,
    'stored/' || passage_id as doc_key,
    * exclude (passage_id, context_key, is_story)
from {{ source('store', 'passages') }}
where passage_id in (select passage_id from {{ ref('answers') }})
