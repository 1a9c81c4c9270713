-- One row per field and set of two or more models, and member: how often the set agrees out of fold,
-- how often it is then right, and how often the member is right where it does not.
{{ config(materialized='view') }}

with scored as (
    select * from {{ ref('scored_predictions') }}
    where test = 'cross_validation'
),

models as (
    select
        model,
        1 << (row_number() over (order by model) - 1) as model_bit
    from scored
    group by model
),

sets as (
    select unnest(range(2 * max(model_bit))) as bits from models
),

members as (
    select
        models.model,
        string_agg(models.model, ' + ') over (
            partition by sets.bits order by models.model rows between unbounded preceding and unbounded following
        ) as model_set
    from sets
    inner join models on sets.bits & models.model_bit > 0 and bit_count(sets.bits) > 1
),

votes as (
    select
        scored.field,
        members.model_set,
        scored.model,
        cast(scored.is_right as integer) as is_right,
        min(scored.label) over sentence = max(scored.label) over sentence as is_agreed
    from scored
    inner join members on scored.model = members.model
    window sentence as (partition by members.model_set, scored.field, scored.sentence_id)
)

select
    field,
    model_set as models,
    model,
    avg(cast(is_agreed as integer)) as share_agreeing,
    avg(is_right) filter (where is_agreed) as accuracy_where_agreeing,
    avg(is_right) filter (where not is_agreed) as accuracy_elsewhere
from votes
group by all
