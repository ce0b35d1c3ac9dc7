import io

import pytest
from PIL import Image

from classroom.things import photos


def picture(size=(1600, 1200), format="JPEG", mode="RGB", colour="green", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, format, **options)
    return file.getvalue()


def put_photo(teacher, item, data):
    return teacher.request("PUT", f"things/{item['id']}/photo/", files={"file": ("oak.jpg", data)})


def fetch(caller, address):
    return caller.request("GET", address.removeprefix("/api/v1/"))


@pytest.fixture
def leaves(teacher):
    id = teacher.post("thing-sets/", name="Leaves")["id"]
    for thing in (
        {"name": "oak", "test": True},
        {"name": "Oak"},
        {"name": "Maple", "emoji": "🍁"},
        {"name": "Fir", "test": True},
    ):
        items = teacher.post(f"thing-sets/{id}/things/", **thing)["items"]
    put_photo(teacher, items[0], picture())
    return put_photo(teacher, items[1], picture()).json()


def test_a_set_is_played_like_the_pastas(teacher, leaves):
    lesson = teacher.start(template="pasta", thing_set_id=leaves["id"])
    ada = lesson.join("Ada")
    ada.hand_in()

    things = ada.board()["table"]["things"]
    trials = ada.get(f"{ada.path}record-sheet/")["trials"]

    assert lesson.info["title"] == {"en": "Leaves"}
    assert [(thing["label"], thing["picture"][:5]) for thing in things] == [
        ("Oak", "/api/"),
        ("Maple", "🍁"),
    ]
    assert [row["title"] for row in trials] == [None, {"en": "Fir"}]
    assert teacher.get(f"{lesson.path}leaderboard/")["known_cards"] == 1


def test_a_photo_is_shrunk_turned_upright_and_loses_its_metadata(teacher, leaves):
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Frau Meier"
    data = picture(exif=exif, comment="Garden of the school")

    address = put_photo(teacher, leaves["items"][0], data).json()["items"][0]["photo"]

    stored = fetch(teacher, address).content
    assert Image.open(io.BytesIO(stored)).size == (480, 640)
    assert b"Meier" in data
    assert not any(trace in stored for trace in (b"Meier", b"Garden", b"Exif"))


@pytest.mark.parametrize(
    ("mode", "colour", "grey"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 32768, 128), ("P", 0, 0)]
)
def test_other_kinds_of_pixels_keep_their_look(mode, colour, grey):
    data = picture((50, 50), "PNG", mode, colour)

    assert Image.open(io.BytesIO(photos.cleaned(io.BytesIO(data), 0))).getpixel((9, 9))[0] == grey


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", (400, "not_a_photo")),
        (lambda: picture()[:2000], (400, "not_a_photo")),
        (lambda: picture((9, 9), "GIF"), (400, "not_a_photo")),
        (lambda: picture((5000, 4000), "PNG", "1", 0), (413, "too_many_pixels")),
        (lambda: bytes(photos.MAX_BYTES + 1), (413, "photo_too_large")),
    ],
)
def test_anything_else_is_refused_and_the_old_photo_stays(teacher, leaves, data, refusal):
    response = put_photo(teacher, leaves["items"][0], data())

    assert (response.status_code, response.json()["code"]) == refusal
    assert teacher.get("thing-sets/")["results"] == [leaves]


def test_a_photo_goes_only_to_its_class_and_a_test_photo_only_after_handing_in(
    teacher, colleague, nobody, leaves
):
    lesson = teacher.start(template="pasta", thing_set_id=leaves["id"])
    ada, ben, stranger = lesson.join("Ada"), lesson.join("Ben", 1), teacher.start().join("Cem")
    known, _, test, _ = (card["picture"] for card in teacher.get(f"{lesson.path}cards/")["results"])
    ada.hand_in()

    def statuses(address):
        callers = (teacher, ada, ben, lesson.projector(), stranger, colleague, nobody)
        return [fetch(caller, address).status_code for caller in callers]

    assert statuses(leaves["items"][0]["photo"]) == [200, 404, 404, 404, 404, 404, 401]
    teacher.ok("DELETE", f"thing-sets/{leaves['id']}/")
    assert statuses(known) == [200, 200, 200, 200, 404, 404, 401]
    assert statuses(test) == [200, 200, 404, 404, 404, 404, 401]
    lesson.change(phase="revealed")
    assert statuses(test) == statuses(known)


def test_a_copy_of_the_lesson_has_photos_of_its_own(teacher, leaves):
    lesson = teacher.start(template="pasta", thing_set_id=leaves["id"])
    copy = teacher.post(f"{lesson.path}copy/", class_id=lesson.info["class_id"])
    teacher.ok("DELETE", lesson.path)

    oak = copy["groups"][0]["board"]["table"]["things"][0]

    assert fetch(teacher, oak["picture"]).headers["Content-Type"] == "image/jpeg"


def test_a_set_that_cannot_be_played_says_why(teacher, colleague, leaves):
    body = {"template": "pasta", "thing_set_id": leaves["id"]}
    body["class_id"] = teacher.post("classes/", name="6b")["id"]
    first, _, maple, _ = (f"things/{item['id']}/" for item in leaves["items"])

    teacher.patch(maple, test=True)
    assert teacher.refusal("POST", "lessons/", body) == (400, "too_few_things")
    teacher.patch(first, test=False)
    assert teacher.refusal("POST", "lessons/", body) == (400, "twice_in_set")
    assert teacher.refusal("PATCH", maple, {"emoji": "../a.svg"}) == (400, "invalid")
    assert colleague.refusal("PATCH", maple, {"name": "Mine"}) == (404, "not_found")
