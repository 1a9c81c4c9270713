-- One row per quotation of direct speech in the input.
{{ config(materialized='view') }}

select * from {{ ref('quotation_spans') }}
