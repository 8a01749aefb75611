from tests.support.cafe import answer, labels, private


async def test_private_replies_follow_the_person_and_boards_the_server(cafe, rig):
    rig((4, 4))
    cafe.locales.users[cafe.bob.id] = "el"
    await cafe.start()
    board = await cafe.board()
    assert "to play **double 4**" in board.content
    assert private(await cafe.bob.click(board, label="24/20")) == "Δεν είναι ακόμη η σειρά σου."


async def test_settings_override_the_servers_language_and_give_it_back(cafe, rig):
    rig((4, 4))
    cafe.locales.guild = "el"
    await cafe.start()
    for language, expected in (("en", "double 4"), ("automatic", "ντόρτια")):
        await cafe.command(cafe.manager, "settings", language=language)
        await cafe.command(cafe.alice, "board")
        assert expected in (await cafe.board()).content


async def test_a_whole_match_in_greek(cafe):
    cafe.locales.guild = cafe.locales.everyone = "el"
    maria = cafe.join("maria", nick="Μαρία")
    await cafe.command(maria, "play", game="plakoto", length=1, level="strong")
    await cafe.play_out()
    board = await cafe.board()
    assert labels(board) == ["Ρεβάνς", "Ανάλυση", "Έλεγχος ζαριών", "Λεπτομέρειες"]
    review = await maria.click(board, label="Ανάλυση")
    await maria.click(review.response, label="Τα χειρότερα λάθη")
    assert "Η καλύτερη κίνηση" in private(review)
    assert "Δείκτης λαθών" in answer(await cafe.command(maria, "stats")).content


async def test_every_command_option_and_choice_is_described_in_greek(cafe):
    [synced] = [request.json for request in cafe.env.http_requests if request.method == "PUT"]
    options = [option for command in synced for option in command["options"]]
    assert all(set(item["description_localizations"]) == {"el"} for item in synced + options)
    choices = [c for o in options if o["name"] != "language" for c in o.get("choices", [])]
    assert choices
    assert all(choice["name_localizations"]["el"] for choice in choices)
