-- One row per sentence of a stored passage, shaped like `silver_examples`. One with no labels is context.
{{ config(materialized='ephemeral') }}

with examples as (
    select * from {{ ref('corpus_examples') }}
    where origin = 'stored'
),

silver as (
    select * from {{ ref('stored_silver') }}
)

select
    examples.*,
    coalesce(silver.source, 'context') as source,
    silver.labels,
    silver.sample,
    silver.bucket,
    'local' as licence_level,
    false as is_for_scoring
from examples
left join silver on examples.doc_key = silver.doc_key and examples.position = silver.position
