{# Words the evidence of `predictions` from `parts`, in the style that each model declares. #}
{% macro explain(predictions, parts) -%}
    with styles as (
        select distinct * exclude (model_version) from {{ ref('models_in_use') }}
    ),

    steps as (
        select
            * exclude (evidence),
            generate_subscripts(evidence, 1) as step_number,
            unnest(evidence) as cited
        from {{ predictions }}
    ),

    worded as (
        select
            steps.* exclude (cited),
            styles.heading,
            styles.separator,
            replace(
                replace(
                    replace(styles.step, '{amount}', format('{:.2f}', steps.cited.amount)),
                    '{signed_amount}', format('{:+.2f}', steps.cited.amount)
                ),
                '{part}', coalesce('“' || examples.text || '”', parts.description)
            ) as step
        from steps
        inner join styles on steps.model = styles.model
        inner join {{ parts }} as parts
            on steps.model_version = parts.model_version and steps.model = parts.model and steps.cited.part = parts.part
        left join {{ ref('corpus_sentences') }} as examples on parts.sentence_id = examples.sentence_id
    )

    select
        model_version,
        sentence_id,
        model,
        field,
        label,
        confidence,
        if(is_overruled, 'chosen to agree with the other fields; ', '')
        || replace(replace(heading, '{label}', label), '{runner_up}', coalesce(runner_up, 'nothing'))
        || substr(string_agg(separator || step, '' order by step_number), length(separator) + 1) as explanation
    from worded
    group by model_version, sentence_id, model, field, label, confidence, is_overruled, runner_up, heading, separator
{%- endmacro %}
