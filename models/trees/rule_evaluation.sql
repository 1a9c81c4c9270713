-- One row per rule set, scope and test file: LAS before and after, from the latest `prag induce` under each name.
{{ config(materialized='view') }}

select
    * exclude (induced_at),
    las_after - las_before as las_gain
from {{ source('store', 'rule_scores') }}
qualify induced_at = max(induced_at) over (partition by rule_set)
order by rule_set, scope, corpus
