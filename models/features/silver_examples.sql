-- One row per sentence of silver, as the classifiers learn from it.
{{ config(meta={'reads_origin': 'silver'}) }}

with examples as (
    select * from {{ ref('corpus_examples') }}
    where origin = 'silver'
),

silver as (
    select * from {{ ref('silver') }}
)

select
    examples.*,
    silver.source,
    silver.genre,
    silver.file,
    silver.labels,
    silver.bucket,
    silver.licence_level,
    silver.is_for_scoring,
    silver.document,
    silver.base_part,
    silver.base_part = 'held out' as is_held_out
from examples
inner join silver on examples.doc_key = silver.doc_key and examples.position = silver.position
