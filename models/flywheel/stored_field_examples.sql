-- One row per stored sentence with a label in a field of the user's own. Each `dbt run` trains those fields afresh.
{{ config(meta={'hash_content': true}) }}

with examples as (
    select
        * replace (
            map_from_entries(
                list_filter(map_entries(labels), lambda entry: not list_contains({{ base_fields() }}, entry.key))
            ) as labels
        )
    from {{ ref('stored_examples') }}
)

select * from examples
where cardinality(labels) > 0
