{# The predictions of each version for `examples`, by the models that read terms or by those that read only slots. #}
{% macro classify(examples, versions, reads_terms) -%}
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
        group by batch
    )

    select
        versions.model_version,
        unnest(prag_classify(versions.model_version, {{ reads_terms | lower }}, groups.sentences), max_depth := 2)
    from groups
    cross join {{ versions }} as versions
{%- endmacro %}
