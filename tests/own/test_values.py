"""What a puzzle of rules can state, and that its answer reaches the player as it is written."""

import pytest

from tests.support import checked, rules_of, run, write


def deck(values, rule, ask="a", widget="keypad", labels=None, **cards):
    clues = [{"text": "A clue.", "rule": rule}]
    puzzle = {
        "kind": "rules",
        "unknowns": {"names": "a", "values": values},
        "ask": ask,
        "given": {"lock": {"clues": clues}},
    }
    puzzle |= {"labels": labels} if labels else {}
    lock = {"type": "machine", "widget": widget, "solutions": {"wins": True, "puzzle": puzzle}}
    return {"title": "T", "start": "hall", "cards": {"hall": {"shows": ["lock", *cards]}, "lock": lock, **cards}}


@pytest.mark.parametrize(
    ("values", "rule", "answer"),
    [
        (["0715", "0905", "1140"], "0800 < a < 1000", "0905"),
        ("000-999", "a * a == 49", "007"),
        ("0-999", "a * a == 49", "7"),
        (["06:50", "07:15", "08:05"], "a + 30 > 7:30 and a < 8:00", "0715"),
    ],
)
def test_a_value_is_entered_as_it_is_written(tmp_path, values, rule, answer):
    result = checked(tmp_path, deck(values, rule))
    assert (rules_of(result), result.analysis.placed[0].answer) == ([], answer)


@pytest.mark.parametrize(("widget", "answers"), [("keypad", ["0715"]), ("text", ["0715", "07:15"])])
@pytest.mark.parametrize(("typed", "rules"), [("07:15", []), ("06:50", ["wrong-answer"])])
def test_a_typed_answer_may_be_a_time_with_its_colon(tmp_path, widget, answers, typed, rules):
    source = deck(["06:50", "07:15"], "a > 7:00", widget=widget)
    source["cards"]["lock"]["solutions"]["answer"] = typed
    result = checked(tmp_path, source)
    assert rules_of(result) == rules
    assert rules or result.analysis.adventure.steps[0].answers == answers


def test_a_dial_shows_a_time_with_its_colon(tmp_path):
    times = ["6:50", "7:15"]
    result = checked(tmp_path, deck(times, "a > 7:00", widget={"kind": "dials", "dials": [times], "by": "label"}))
    assert (rules_of(result), result.analysis.placed[0].answer) == ([], "7:15")


@pytest.mark.parametrize(
    ("values", "rule", "ask", "words"),
    [
        (["5:00", "6:00"], "a > 5", "a", "a time of day with a plain number"),
        (["0715", "0905"], "a < 8:00", "a", "a time of day with a plain number"),
        (["5:00", "6"], "a > 5:00", "a", "a time of day with a plain number"),
        (["5:00", "6:00"], "a > 5:00", "a + 15", "only be asked for alone"),
    ],
)
def test_a_time_is_never_taken_for_its_minutes(tmp_path, values, rule, ask, words):
    [finding] = checked(tmp_path, deck(values, rule, ask)).findings
    assert words in str(finding.message)


def test_two_values_with_one_label_cannot_be_told_apart(tmp_path):
    game = deck(["ann", "bob"], "a == ann", widget="text", labels={"ann": "Smith", "bob": "Smith"})
    assert rules_of(checked(tmp_path, game)) == ["ambiguous-puzzle"]


def test_a_value_is_offered_for_translation_though_a_label_is_the_same_word(tmp_path):
    source = write(tmp_path, deck(["cook", "butler"], "a == cook", widget="text", labels={"a": "cook"}))
    run("translate", source, "--language", "fr")
    assert "cook: cook" in next(tmp_path.glob("*.fr.yaml")).read_text("utf-8")


def test_a_rule_follows_an_earlier_answer_and_its_name(tmp_path):
    def safe(answer):
        return {"type": "code", "hints": "Look.", "solutions": {"answer": answer, "says": "Remember it."}}

    for code, answer in (("0420", "421"), ("7153", "7154")):
        result = checked(tmp_path, deck("1-9999", "a == {=safe} + 1", safe=safe(code)))
        assert (rules_of(result), result.analysis.placed[0].answer) == ([], answer)
    source = write(tmp_path, deck("1-9999", "a == {=safe} + 1", safe=safe("7153")))
    run("rename", source, "safe", "vault")
    assert "{=vault} + 1" in source.read_text("utf-8")
    way = run("solve", source).stdout
    assert way.index("7153") < way.index("7154")


def test_a_mirrored_number_that_reads_as_another_is_reported(tmp_path):
    (tmp_path / "wall.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    for number, found in ((18, ["ambiguous-number"]), (27, [])):
        hall = {"art": "wall.svg", "hides": {"note": {"mirrored": True}}}
        game = {"title": "T", "start": "hall", "cards": {"hall": hall, "note": {"number": number, "wins": True}}}
        assert rules_of(checked(tmp_path, game)) == found


def after(earlier, later):
    """A deck in which the lock `first` comes before the lock `lock`."""
    later["cards"]["hall"]["shows"].append("first")
    later["cards"]["first"] = {"type": "machine", "hints": "Look.", **earlier}
    return later


@pytest.mark.parametrize(
    ("widget", "answer", "formula", "value"),
    [
        ({"kind": "dials", "dials": [list("0123")] * 3, "by": "label"}, "2 0 3", "7{=first[1]}{=first[3]}", "723"),
        ({"kind": "sequence", "labels": ["Up", "Down"]}, "Up Down", "{=length(first)}", "6"),
        ({"kind": "number", "unit": "kg"}, "155", "{=first + 1000}{=length(first)}", "11553"),
        ("text", "Maître-coq", "{=length(first)}", "9"),
    ],
)
def test_only_an_answers_own_characters_make_another(tmp_path, widget, answer, formula, value):
    lock = {"type": "machine", "hints": f"It is {formula}.", "solutions": {"answer": formula, "wins": True}}
    game = {"title": "T", "start": "hall", "cards": {"hall": {"shows": ["lock"]}, "lock": lock}}
    result = checked(tmp_path, after({"widget": widget, "solutions": {"answer": answer, "says": "Yes."}}, game))
    [card] = (card for card in result.pack.editions[0].cards if card.name == "lock")
    assert (result.pack.editions[0].steps[card.solutions[0]].answers, card.hints) == ([value], [f"It is {value}."])


@pytest.mark.parametrize(
    ("rule", "found"),
    [
        ("a == {=first} + 25", []),
        ("a - {=first} >= 5", ["ambiguous-puzzle"]),
        ("a >= 745 + 5", ["expression"]),
        ("a - 745 >= 5", ["expression"]),
        ("a % 60 == {=first + 15} % 100", ["expression"]),
    ],
)
def test_an_earlier_time_is_still_a_time(tmp_path, rule, found):
    first = deck(["07:45", "09:00"], "a < 8:00")["cards"]["lock"]
    first["solutions"] = {"says": "Yes.", "puzzle": first["solutions"]["puzzle"]}
    given = first["solutions"]["puzzle"]["given"]
    given["first"] = given.pop("lock")
    assert rules_of(checked(tmp_path, after(first, deck(["07:30", "08:10", "13:00"], rule)))) == found


def test_times_that_pass_midnight_must_say_so(tmp_path):
    assert rules_of(checked(tmp_path, deck(["23:50", "00:10"], "a > 23:00"))) == ["schema"]
    result = checked(tmp_path, deck(["23:50", "24:10"], "a == 23:50 + 20", labels={"24:10": "00:10"}))
    assert (rules_of(result), result.analysis.placed[0].answer) == ([], "0010")


def test_an_earlier_word_is_known_by_its_label(tmp_path):
    game = deck(["Smith", "Jones"], "a == {=first}", widget="text", labels={"Smith": "Forgeron"})
    result = checked(tmp_path, after({"widget": "text", "solutions": {"answer": "Forgeron", "says": "Yes."}}, game))
    assert (result.errors, result.analysis.placed[0].answer) == ([], "Forgeron")


@pytest.mark.parametrize(
    ("text", "told"), [(None, "a and b: 1–3. No two are the same. Enter: b, a."), ("My words.", "")]
)
def test_players_are_told_what_the_proof_relies_on_unless_the_lock_speaks(tmp_path, text, told):
    game = deck("1-3", "a == 1 and b < 3", ask=["b", "a"])
    game["cards"]["lock"]["solutions"]["puzzle"]["unknowns"] |= {"names": ["a", "b"], "different": True}
    game["cards"]["lock"] |= {"text": text} if text else {}
    [piece] = checked(tmp_path, game).pack.editions[0].cards[1].pieces
    assert [entry.text for entry in piece.entries] == [*filter(None, [told]), "A clue."]
    assert "No two are the same" in run("solve", tmp_path / "deck.yaml").stdout.replace("\n    ", "")
