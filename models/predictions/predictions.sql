-- One row per input sentence, model and field.
{{ config(materialized='view') }}

select * from {{ ref('term_predictions') }}
union all
select * from {{ ref('slot_predictions') }}
