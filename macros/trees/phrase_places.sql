{# The places that depend on whole phrases, as the CTEs `phrases` and `enclosures`. #}
{% macro phrase_places(words) %}
passed_over as (
    select
        sentence_id,
        position as dependent,
        abs(position - head_position) as arc_length,
        unnest(range(least(position, head_position) + 1, greatest(position, head_position))) as position
    from {{ words }}
    where mark is null
),

-- Of the arcs that pass over a word, the nearest dependent on each side heads the phrase on that side.
phrases as (
    select
        sentence_id,
        cast(position as integer) as position,
        max(if(dependent < position, dependent, null)) as previous_phrase_position,
        min(if(dependent > position, dependent, null)) as next_phrase_position,
        arg_min(dependent, (cast(arc_length as bigint) << 32) + dependent) as set_off_phrase_position
    from passed_over
    group by all
),

paired_marks as (
    select
        sentence_id,
        position as opening,
        lead(position) over of_a_kind as closing
    from {{ words }}
    where mark in ('quotation mark', 'opening bracket', 'closing bracket')
    window of_a_kind as (
        partition by sentence_id, mark = 'quotation mark', form in ('''', '‘', '’') order by position
    )
    qualify case
        when form in ('"', '''') then row_number() over of_a_kind % 2 = 1
        when mark = 'quotation mark' then form in ('“', '‘', '``')
        else mark = 'opening bracket' and lead(mark) over of_a_kind = 'closing bracket'
    end
),

enclosed_heads as (
    select
        pairs.sentence_id,
        unnest([pairs.opening, pairs.closing]) as position,
        min(words.position) as enclosed_position
    from paired_marks as pairs
    inner join {{ words }} as words
        on pairs.sentence_id = words.sentence_id and words.position between pairs.opening and pairs.closing
    where words.mark is null and coalesce(words.head_position, 0) not between pairs.opening and pairs.closing
    group by pairs.sentence_id, pairs.opening, pairs.closing
),

-- In untidy text a mark may close one pair and open the next.
enclosures as (
    select sentence_id, position, max(enclosed_position) as enclosed_position from enclosed_heads group by all
)
{% endmacro %}
