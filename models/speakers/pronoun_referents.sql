-- One row per personal, possessive and reflexive pronoun of the input, with what it refers to.
{{ config(materialized='view') }}

select * exclude (is_pronoun) from {{ ref('mention_referents') }}
where is_pronoun
