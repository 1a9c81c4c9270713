-- One row per sentence that a new version learns from, reads as context, or is tested on (where `test` is set).
{{ config(materialized='view') }}

with stored as (
    select * from {{ ref('stored_examples') }}
),

files as (
    select * from {{ ref('silver_examples') }}
    where licence_level != 'measure' and not is_for_scoring and (source != 'written' or is_held_out)
),

examples as (
    select * from stored
    union all by name
    select * from files
)

select
    * exclude (sample, is_held_out),
    case
        when is_held_out then 'written silver'
        -- A corrected cell is one that the current version got wrong, so it would flatter any other.
        when sample = 'audit' or (sample = 'checked' and bucket < 20) then 'own'
        when (sample = 'window' or origin = 'silver') and bucket < 8 then 'own'
    end as test
from examples
