-- One row per silver sentence, model and field, for documents that the current version never learned from.
with seen_documents as (
    select
        source,
        regexp_replace(doc_id, '#\d+$', '') as document
    from {{ ref('memory_examples') }}
    where model_version in (select model_version from {{ ref('current_version') }})
),

examples as (
    select * from {{ ref('silver_examples') }}
    where
        list_has_any(map_keys(labels), {{ base_fields() }})
        and (source, document) not in (select (source, document) from seen_documents)
)

select * exclude (evidence) from ({{ classify('examples', ref('current_version'), true) }})
union all
select * exclude (evidence) from ({{ classify('examples', ref('current_version'), false) }})
