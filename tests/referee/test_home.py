from tests.pages import soup


def test_two_unnamed_meetups_of_the_same_people_are_told_apart(referee):
    for _meetup in range(2):
        referee.organise("Ann,Bob,Cid,Dee", name="")
    first, second = (link.get_text() for link in soup(referee.get("/en/")).select("#way-back a"))
    assert first != second
