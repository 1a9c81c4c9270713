with label_sets as (
    select * from {{ ref('label_sets') }}
)

select predictions.*
from {{ ref('predictions') }} as predictions
anti join label_sets on predictions.field = label_sets.field and predictions.label = label_sets.label
where predictions.field in (select closed.field from label_sets as closed)
