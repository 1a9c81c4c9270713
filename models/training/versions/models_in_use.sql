-- One row per model of each version that labels the input, with the wording of its traces.
{{ config(meta={'hash_content': true}) }}

with versions as (
    select model_version from {{ ref('current_version') }}
    union all
    select model_version from {{ ref('field_versions') }}
)

select
    model_version,
    unnest(prag_describe(model_version), max_depth := 2)  -- noqa: AL03
from versions
