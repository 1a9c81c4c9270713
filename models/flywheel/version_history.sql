-- One row per model version, the shipped base included.
{{ config(materialized='view') }}

with current_version as (
    select * from {{ ref('current_version') }}
),

versions as (
    select * exclude (archive, doc_ids) from {{ source('store', 'model_versions') }}
    union all by name
    select base_version as model_version from current_version
),

scores as (
    select * from {{ source('store', 'version_scores') }}
    qualify scored_at = max(scored_at) over (partition by model_version)
),

mean_scores as (
    select
        model_version,
        avg(accuracy) filter (where test = 'own') as own_accuracy,
        avg(accuracy) filter (where test = 'written silver') as written_accuracy
    from scores
    group by model_version
)

select
    versions.*,
    versions.model_version = current_version.base_version as is_base,
    versions.model_version = current_version.model_version as is_current,
    is_base or versions.model_version in (
        select model_version from {{ source('store', 'version_choices') }}
        where model_version is not null
    ) as has_passed,
    mean_scores.* exclude (model_version)
from versions
cross join current_version
left join mean_scores on versions.model_version = mean_scores.model_version
order by versions.trained_at asc nulls first
