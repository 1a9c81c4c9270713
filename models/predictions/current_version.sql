-- One row: the version that labels the six fields. It is the last one chosen that has not been purged, or the base.
{{ config(meta={'hash_content': true}) }}

with choices as (
    select * from {{ source('store', 'version_choices') }}
    where model_version is null or model_version in (select model_version from {{ source('store', 'model_versions') }})
)

select
    prag_base_version(true) as base_version,
    coalesce((select arg_max_null(model_version, chosen_at) from choices), prag_base_version(true)) as model_version
