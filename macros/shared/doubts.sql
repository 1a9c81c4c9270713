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
            round(coalesce(avg(if(rivals.label = leads.label, -1, 1) * rivals.confidence), 0), 6) as opposition
        from leads
        left join votes as rivals
            on leads.sentence_id = rivals.sentence_id and leads.field = rivals.field and leads.model != rivals.model
        group by all
    )

    -- A logistic regression, fitted on held-out documents of the training silver, for all fields at once.
    select
        *,
        1 / (1 + exp(
            0.84 * ln((confidence + 0.0001) / (1.0001 - confidence)) + 0.1 * margin - 0.61 * opposition - 0.08
        )) as doubt
    from contested
{%- endmacro %}
