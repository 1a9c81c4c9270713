select sentences.sentence_id
from {{ ref('sentences') }} as sentences
left join {{ ref('labels') }} as labels on sentences.sentence_id = labels.sentence_id
where labels.act is null or labels.act_confidence not between 0 and 1
