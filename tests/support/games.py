"""Playing the games through the API."""

TUBE = "Is it a tube?"
# What a pupil might answer.
YES_FOR = {
    "Is it a tube?": "corkscrew rigatoni penne macaroni ziti calamarata",
    "Is it bent?": "corkscrew macaroni tortellini cascatelli mezzaluna",
    "Is it filled?": "ravioli tortellini mezzaluna",
    "Is it twisted?": "corkscrew fusilli",
    "Has it slanted ends?": "penne",
    "Has it ridges?": "corkscrew rigatoni penne shell",
    "Is it square?": "ravioli",
    "Has it ruffles?": "cascatelli mafaldine",
}
HALVING = {
    "": "Is it a tube?",
    "y": "Is it bent?",
    "yy": "Is it twisted?",
    "yn": "Has it slanted ends?",
    "ynn": "Has it ridges?",
    "n": "Is it filled?",
    "ny": "Is it square?",
    "nn": "Is it twisted?",
    "nnn": "Has it ruffles?",
}
TEST_PASTAS = ["mezzaluna", "mafaldine", "calamarata", "penne", "ravioli", "shell"]


def truth(text, label):
    return "yes" if label in YES_FOR[text].split() else "no"


def question_id(board, text):
    return next(q["id"] for q in board["table"]["questions"] if q["text"] == text)


def texts(board):
    return [question["text"] for question in board["table"]["questions"]]


def places(board):
    return {thing["label"]: thing["path"] for thing in board["table"]["things"]}


def ask(pupil, path, text, **fields):
    return pupil.do("split", path=path, feature=text, values=["yes"], **fields)


def sort(pupil, text, under="", answer=truth):
    """Answers a question for the things at a node and below it."""
    board = pupil.board()
    for thing in board["table"]["things"]:
        if thing["path"].startswith(under):
            cell = {"question": question_id(board, text), "card": thing["id"]}
            pupil.do("answer", **cell, answer=answer(text, thing["label"]))


def build(pupil, plan=HALVING):
    for path, text in plan.items():
        ask(pupil, path, text)
        sort(pupil, text, path)
    return pupil.board()


def observe(pupil, card, label, of=None, answer=truth):
    """Answers what both handed-in trees ask about a card, and returns its row."""
    path = f"{pupil.path}record-sheet/" + (f"?of={of.group_id}" if of else "")
    sheet, answers = pupil.get(path), {}
    for drawn in (sheet["own"], sheet["computer"]):
        node = drawn["tree"]
        while "feature" in node:
            given = answers[question_id(drawn, node["feature"])] = answer(node["feature"], label)
            node = node[given]
    sheet = pupil.patch(path, card=card, answers=answers)
    return next(row for row in sheet["trials"] if row["card"] == card)


def observe_all(pupil, answer=truth):
    for card, label in enumerate(TEST_PASTAS, 10):
        observe(pupil, card, label, answer=answer)


def teach(pupil, name, guess=None, text=None, answer="yes", board=None):
    """Walks to `guess` on the board that the pupil has in front of them."""
    board = board or pupil.board()
    if guess is None:
        return pupil.do("teach", name=name)
    thing = next(thing for thing in board["table"]["things"] if thing["label"] == guess)
    node, answers = board["tree"], {}
    for side in ("yes" if step == "y" else "no" for step in thing["path"]):
        answers[question_id(board, node["feature"])], node = side, node[side]
    unlike = {"card": thing["id"], "text": text, "answer": answer}
    return pupil.do("teach", name=name, answers=answers, unlike=unlike, revision=board["revision"])
