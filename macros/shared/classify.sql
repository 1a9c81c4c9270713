{# The predictions of each version for `examples`, by the models that read terms or by those that read only slots.
   `counted` is a relation with about as many rows that is cheap to count. #}
{% macro classify(examples, versions, reads_terms, counted) -%}
    with groups as (
        select
            list(struct_pack(
                sentence_id,
                doc_key,
                position,
                slots,
                terms := {{ 'terms' if reads_terms else '[]' }},
                turn_terms := {{ 'turn_terms' if reads_terms else '[]' }}
            )) as sentences
        from {{ examples }}
        -- Whole documents together, in groups small enough to bound memory.
        group by hash(doc_key) % (select 1 + count(*) // 50000 from {{ counted }})
    )

    select
        versions.model_version,
        unnest(prag_classify(versions.model_version, {{ reads_terms | lower }}, groups.sentences), max_depth := 2)
    from groups
    cross join {{ versions }} as versions
{%- endmacro %}
