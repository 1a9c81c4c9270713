-- One row: the version that labels the six fields.
{{ config(meta={'hash_content': true}) }}

select prag_base_version(true) as model_version
