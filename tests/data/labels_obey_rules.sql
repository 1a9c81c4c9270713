-- Fails on each row of `labels` that breaks a rule, whoever decided its fields.
with cells as (
    select
        sentence_id,
        unnest({{ base_fields() + user_fields() }}) as name,
        unnest([
            {% for field in base_fields() + user_fields() %}
                cast("{{ field }}" as varchar){{ ',' if not loop.last }}
            {% endfor %}
        ]) as value
    from {{ ref('labels') }}
    union all
    select
        sentence_id,
        split_part(slot, '=', 1) as name,
        substr(slot, instr(slot, '=') + 1) as value
    from {{ ref('corpus_examples') }}, unnest(slots) as slots (slot)
    where origin = 'input' and split_part(slot, '=', 1) not in (select field from {{ ref('fields') }})
),

conditions as (
    select
        rowid as rule,
        reason,
        unnest([first_name, second_name, then_field]) as name,
        string_split(unnest([first_labels, second_labels, then_labels]), ' ') as labels,
        unnest([true, true, false]) as is_premise
    from {{ ref('label_rules') }}
)

select
    cells.sentence_id,
    conditions.reason
from conditions
inner join cells on conditions.name = cells.name
group by cells.sentence_id, conditions.rule, conditions.reason
having
    bool_and((list_contains(conditions.labels, cells.value) != (conditions.labels[1] = 'not')) = conditions.is_premise)
    and bool_or(not conditions.is_premise)
