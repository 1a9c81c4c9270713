# Each text is a document. `frames` gives values that the frame of each verb must have, `rules` the rule behind a
# role, `roles` every filler's phrase, and `links` all the text's links, as "verb kind verb".

active:
  text: The fox stole the cheese in the garden yesterday.
  frames: {steal: {kind: event, agent: fox, patient: cheese, place: garden, time: yesterday, is_negated: false}}
  roles: {steal: {agent: [The fox], patient: [the cheese], place: [the garden]}}
passive:
  text: The cheese was stolen by the fox.
  frames: {steal: {agent: fox, patient: cheese, is_passive: true}}
  rules: {steal: {agent: by-phrase of a passive}}
passive without an agent:
  text: The ticket was closed.
  frames: {close: {agent: null, patient: ticket}}
double object:
  text: The queen gave the girl a ring.
  frames: {give: {agent: queen, patient: ring, recipient: girl}}
to-phrase:
  text: The queen gave a ring to the girl.
  frames: {give: {agent: queen, patient: ring, recipient: girl, place: null}}
passive of a double object:
  text: The girl was given a ring by the queen.
  frames: {give: {agent: queen, patient: ring, recipient: girl}}
to a place:
  text: The miller carried the sack to the barn.
  frames: {carry: {recipient: null, place: barn}}
particle:
  text: The boy picked up the coin.
  frames: {pick up: {agent: boy, patient: coin}}
governed preposition:
  text: The cat looked at the king.
  frames: {look: {patient: king, place: null}}
oblique:
  text: The cook opened the door with a key.
  frames: {open: {obliques: [with key]}}
imperative:
  text: Please restart the server.
  frames: {restart: {agent: you, patient: server}}
  rules: {restart: {agent: imperative}}
imperative with an addressee:
  text: '"Open the gate," said the king to the guard.'
  frames: {open: {agent: guard, patient: gate}, say: {kind: speech, agent: king, recipient: guard}}
  links: [say says open]
subject control:
  text: The fox tried to reach the grapes.
  frames: {reach: {agent: fox, patient: grape}, try: {patient: null, content: reach the grapes}}
  rules: {reach: {agent: subject control}}
object control:
  text: The king ordered the guard to open the gate.
  frames: {order: {agent: king, recipient: guard}, open: {agent: guard}}
  links: [order says open]
promise:
  text: The prince promised the witch to bring a hat.
  frames: {bring: {agent: prince}, promise: {recipient: witch}}
semi-modal:
  text: The girl had to sell the cow.
  verbs: [sell]
  frames: {sell: {agent: girl, patient: cow}}
shared subject:
  text: The wolf opened the door, entered the room and ate the cake.
  frames: {enter: {agent: wolf}, eat: {agent: wolf, patient: cake}}
  rules: {eat: {agent: shared subject}}
  links: [open next enter, enter next eat]
shared object:
  text: The maid washed and dried the dishes.
  frames: {wash: {patient: dish}, dry: {agent: maid, patient: dish}}
coordinated subjects:
  text: The cat and the dog crossed the river.
  roles: {cross: {agent: [The cat, the dog]}}
subject relative:
  text: The man who found the ring smiled.
  frames: {find: {agent: man, patient: ring}}
  links: []
object relative:
  text: The queen wore the ring that the man had found.
  frames: {find: {agent: man, patient: ring}}
relative without a pronoun:
  text: I like the book you sent.
  frames: {send: {patient: book}}
event noun:
  text: The arrival of the queen surprised everyone.
  frames: {arrive: {kind: event, agent: queen}}
event noun with two participants:
  text: We heard of the destruction of the city by the army.
  frames: {destroy: {agent: army, patient: city}}
is:
  text: The old king was very proud.
  frames: {be: {kind: fact, agent: king, patient: proud, attributes: [old, proud]}}
  roles: {be: {patient: [very proud]}}
is a:
  text: A whale is a mammal.
  frames: {be: {kind: fact, agent: whale, patient: mammal}}
is in:
  text: The key is in the drawer.
  frames: {be: {agent: key, patient: null, place: drawer}}
has:
  text: The miller had three sons.
  frames: {have: {kind: fact, agent: miller, patient: son}}
can:
  text: Birds can fly.
  frames: {fly: {kind: fact, agent: bird, modal: can}}
is made of:
  text: The key was made of glass.
  frames: {make: {kind: fact, patient: key, obliques: [of glass]}}
thought:
  text: The girl believed that the wolf had left.
  frames: {believe: {kind: thought, agent: girl}}
  links: [believe says leave]
speech act:
  text: '"Where is the key?" asked the queen.'
  frames: {ask: {kind: speech, agent: queen, act: ask}}
speech tag:
  text: '"You are late," growled the bear.'
  frames: {growl: {kind: speech, agent: bear}}
  links: [growl says be]
no speech without a quotation:
  text: The bear growled.
  frames: {growl: {kind: event, act: null}}
bare phrase:
  text: A wonderful dinner!
  frames: {null: {kind: phrase, patient: dinner}}
negation:
  text: The guard did not open the gate, and nobody came.
  frames: {open: {is_negated: true}, come: {is_negated: true}}
  links: []
not only:
  text: The girl not only sang but also danced.
  frames: {sing: {is_negated: false}}
condition:
  text: If the wolf comes, we will lock the door. The girl nodded.
  frames: {come: {is_conditional: true}, lock: {is_conditional: true}, nod: {is_conditional: false}}
  links: []
pronouns:
  text: Mary found a key. She gave it to John.
  frames: {give: {agent: mary, patient: key, recipient: john}}
dummy it:
  text: The girl took the umbrella. It was raining.
  frames: {rain: {agent: null}}

because:
  text: The girl cried because the cat had died.
  links: [cry cause die]
because, in front:
  text: Because the bridge was narrow, the knight swam.
  links: [swim cause be]
since, of a reason:
  text: Since the shop was empty, the baker went home.
  links: [go cause be]
since, of a time:
  text: The printer has failed twice since we moved it.
  links: []
so:
  text: The fox was hungry, so he stole a hen.
  links: [steal cause be]
so, across sentences:
  text: The fox was hungry. So he stole a hen.
  links: [steal cause be]
so ... that:
  text: The giant was so tired that he slept for a week.
  links: [sleep cause be]
purpose:
  text: The girl went to the well to fetch water.
  frames: {fetch: {agent: girl}}
  links: [go cause fetch]
by ...ing:
  text: The thief escaped by climbing the wall.
  links: [escape cause climb]
after:
  text: The king slept after he ate the pie.
  links: [eat next sleep]
after, in front:
  text: After the king ate the pie, he slept.
  links: [eat next sleep]
before:
  text: The king ate the pie before he slept.
  links: [eat next sleep]
before, in front:
  text: Before the king slept, he ate the pie.
  links: [eat next sleep]
until:
  text: The boy ran until he reached the river.
  links: [run next reach]
after an event noun:
  text: After the arrival of the queen, the guests danced.
  links: [arrive next dance]
narrative order passes over facts:
  text: The wolf knocked. The house was small. The pig opened the door.
  links: [knock next open]
then, in instructions:
  text: Unplug the router. Then press the red button.
  links: [unplug next press]
general truths have no order:
  text: Cats chase mice. Dogs bury bones.
  links: []
