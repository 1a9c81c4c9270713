{# One row per sentence of `doubts`: its expected number of wrong labels, each field counted by its weight. #}
{% macro priorities(doubts, weights) -%}
    select
        doubts.sentence_id,
        round(sum(doubts.doubt * coalesce(weights.weight, 1)), 6) as priority,
        arg_max(doubts.field, (doubts.doubt * coalesce(weights.weight, 1), doubts.field)) as doubted_field
    from {{ doubts }} as doubts
    left join {{ weights }} as weights on doubts.field = weights.field
    group by doubts.sentence_id
{%- endmacro %}

{% macro is_worth_asking(priority) -%}
    {{ priority }} >= {{ var('review_threshold', 0.3) }}
{%- endmacro %}
