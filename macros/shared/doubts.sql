{# One row per sentence and field of `predictions`: the chance that the perceptron's label is wrong. #}
{% macro doubts(predictions) -%}
    with votes as (
        select * from {{ predictions }}
    ),

    leads as (
        select * from votes
        where model = 'perceptron'
    ),

    contested as (
        select
            leads.sentence_id,
            leads.field,
            leads.label,
            leads.runner_up,
            leads.confidence,
            leads.margin,
            coalesce(
                list(rivals.model || ' says ' || rivals.label order by rivals.model)
                filter (where rivals.label != leads.label),
                []
            ) as dissent,
            coalesce(avg(if(rivals.label = leads.label, -rivals.confidence, rivals.confidence)), 0) as opposition
        from leads
        left join votes as rivals
            on leads.sentence_id = rivals.sentence_id and leads.field = rivals.field and leads.model != rivals.model
        group by all
    )

    select
        *,
        1 - confidence as doubt
    from contested
{%- endmacro %}
