def rows(connection, query, *parameters):
    return connection.sql(query, params=parameters).to_arrow_table().to_pylist()


def links(connection, doc_id):
    query = """
        select concat_ws(' ', frames.verb, frame_links.kind, targets.verb) as link
        from frame_links join frames using (frame_id) join frames as targets on to_frame_id = targets.frame_id
        where frames.doc_id = ?
    """
    return sorted(row["link"] for row in rows(connection, query, doc_id))


def test_construction(framed, case):
    frames = {frame["verb"]: frame for frame in rows(framed, "from frames where doc_id = ?", case["name"])}

    def fillers(verb, role, column):
        query = "from frame_roles where frame_id = ? and role = ? order by position"
        return [row[column] for row in rows(framed, query, frames[verb]["frame_id"], role)]

    assert list(frames) == case.get("verbs", list(frames))
    for verb, expected in case.get("frames", {}).items():
        assert verb in frames
        assert {column: frames[verb][column] for column in expected} == expected
    for verb, expected in case.get("roles", {}).items():
        assert {role: fillers(verb, role, "phrase") for role in expected} == expected
    for verb, expected in case.get("rules", {}).items():
        assert {role: fillers(verb, role, "rule")[0] for role in expected} == expected
    if "links" in case:
        assert links(framed, case["name"]) == sorted(case["links"])


def test_a_chat_has_its_speakers_as_participants_and_no_order_across_turns(framed):
    assert framed.execute("select verb, agent, recipient from frames where doc_id = 'chat'").fetchall() == [
        ("restart", "ana", None),
        ("check", "ben", None),
        ("send", "ana", "ben"),
    ]
    assert links(framed, "chat") == []


def test_each_phrase_holds_its_head_word(framed):
    query = """
        select count(*), count(*) filter (
            frame_roles.start_offset <= tokens.start_offset and tokens.end_offset <= frame_roles.end_offset
            and contains(phrase, word)
        )
        from frame_roles join tokens using (sentence_id, position)
    """
    count, holding = framed.execute(query).fetchone()
    assert holding == count > 500


def test_links_stay_in_their_document_and_only_events_are_ordered(framed):
    query = """
        select distinct frames.doc_id = targets.doc_id, frames.frame_id != targets.frame_id,
            frame_links.kind != 'next' or list_has_all(['event', 'speech'], [frames.kind, targets.kind])
        from frame_links join frames using (frame_id) join frames as targets on to_frame_id = targets.frame_id
    """
    assert framed.execute(query).fetchall() == [(True, True, True)]
