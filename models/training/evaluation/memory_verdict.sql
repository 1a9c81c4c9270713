-- One row per field: does memory earn its place beside the perceptron? Judged on the out-of-fold predictions.
{{ config(materialized='view') }}

with scored as (
    select * from {{ ref('scored_predictions') }}
    where test = 'cross_validation'
),

pairs as (
    select
        memory.field,
        memory.model,
        memory.is_right as is_memory_right,
        lead.is_right as is_lead_right,
        memory.label != lead.label as is_disputed,
        row_number() over (partition by memory.field, memory.model order by lead.margin, lead.sentence_id)
        <= count_if(memory.label != lead.label) over (partition by memory.field, memory.model) as is_narrow
    from scored as memory
    inner join scored as lead on memory.sentence_id = lead.sentence_id and memory.field = lead.field
    where lead.model = 'perceptron' and memory.model != 'perceptron'
),

compared as (
    select
        field,
        model as best_memory_model,
        avg(cast(is_lead_right as integer)) as perceptron_accuracy,
        avg(cast(is_memory_right as integer)) as memory_accuracy,
        -- McNemar's z: above 2, memory is really ahead.
        (count_if(is_memory_right) - count_if(is_lead_right))
        / sqrt(greatest(count_if(is_memory_right != is_lead_right), 1)) as memory_lead_z,
        count_if(not is_lead_right) as count_errors,
        count_if(not is_lead_right and is_disputed) as count_errors_disputed,
        -- As many sentences as memory disputes, picked by the perceptron's own margin instead.
        count_if(not is_lead_right and is_narrow) as count_errors_narrow,
        count_if(not is_lead_right and is_disputed and not is_narrow) as count_errors_only_disputed
    from pairs
    group by field, model
    qualify row_number() over (partition by field order by memory_accuracy desc, model asc) = 1
),

options as (
    select * from {{ ref('memory_options') }}
)

select
    compared.*,
    options.options as options_in_use,
    options.accuracy - options.plain_accuracy as gain_from_options,
    case
        when compared.memory_lead_z > 2 then 'yes: it is more accurate'
        when compared.count_errors_disputed > compared.count_errors_narrow + 2 * sqrt(compared.count_errors_narrow)
            then 'yes: its dissent finds more errors than the margin does'
        when compared.count_errors_only_disputed >= 0.1 * greatest(compared.count_errors, 10)
            then 'as a second opinion: its dissent finds errors that the margin misses'
        else 'no: it only adds examples to the trace'
    end as verdict
from compared
left join options on compared.field = options.field and compared.best_memory_model = options.model
