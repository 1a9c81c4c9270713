-- One row per rule: the shipped ones, and those of the latest `prag induce` under each name.
{{ config(materialized='view') }}

with rule_sets as (
    select * from {{ source('store', 'rule_sets') }}
    qualify induced_at = max(induced_at) over (partition by rule_set)
),

induced as (
    select
        stored.* exclude (induced_at),
        false as is_shipped,
        rule_sets.is_accepted and (stored.is_general or rule_sets.genre is not null) as is_accepted,
        rule_sets.genre
    from {{ source('store', 'rules') }} as stored
    inner join rule_sets on stored.rule_set = rule_sets.rule_set and stored.induced_at = rule_sets.induced_at
),

shipped as (
    select
        * replace (
            cast(rule_number as integer) as rule_number,
            cast(pass_number as integer) as pass_number,
            cast(fixed as integer) as fixed,
            cast(broken as integer) as broken
        ),
        true as is_general,
        true as is_shipped,
        true as is_accepted
    from {{ ref('shipped_rules') }}
),

all_rules as (
    select * from induced
    union all by name
    select * from shipped
)

select
    rule_set || '-' || rule_number as rule_id,
    *,
    fixed / (fixed + broken) as precision,
    -- Where several match a word, the user's rules beat the shipped ones, and a genre's beat the general ones.
    row_number() over (order by pass_number, is_shipped, genre is null, rule_set, rule_number) as priority
from all_rules
order by priority
