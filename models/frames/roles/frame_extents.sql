-- One row per word that fills a role: where its phrase starts and ends, less any preposition or connective.
-- A noun or adjective brings its modifiers, a clause all that hangs from it. Edges lie down the outermost dependents.
{{ config(materialized='ephemeral') }}

with recursive nodes as (
    select * from {{ ref('frame_nodes') }}
),

fillers as (
    select distinct
        word_id,
        role = 'content' as is_clause
    from {{ ref('frame_fillers') }}
),

heads as (
    select
        fillers.word_id,
        fillers.is_clause,
        fillers.is_clause or nodes.upos = 'VERB' as is_whole,
        if(is_whole, nodes.first_id, nodes.first_modifier_id) as first_id,
        if(is_whole, nodes.last_id, nodes.last_modifier_id) as last_id,
        if(is_whole, nodes.start_offset, nodes.modifiers_start_offset) as start_offset,
        if(is_whole, nodes.end_offset, nodes.modifiers_end_offset) as end_offset
    from fillers
    inner join nodes on fillers.word_id = nodes.word_id
),

edges as (
    select
        word_id,
        is_clause,
        unnest([true, false]) as is_left,
        unnest([first_id, last_id]) as outermost_id,
        start_offset,
        end_offset
    from heads
    union all
    select
        edges.word_id,
        edges.is_clause,
        edges.is_left,
        if(edges.is_left, nodes.first_id, nodes.last_id) as outermost_id,
        nodes.start_offset,
        nodes.end_offset
    from edges
    inner join nodes on edges.outermost_id = nodes.word_id
)

select
    word_id,
    is_clause,
    min(start_offset) as start_offset,
    max(end_offset) as end_offset
from edges
group by word_id, is_clause
