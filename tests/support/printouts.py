"""Reading PDFs as a viewer and a printer would."""

import pypdfium2

A4, LETTER = (595, 842), (612, 792)


class Printout:
    def __init__(self, data):
        self.pages = list(pypdfium2.PdfDocument(data))
        self.texts = [" ".join(page.get_textpage().get_text_range().split()) for page in self.pages]
        self.text = " ".join(self.texts)
        self.sizes = {tuple(map(round, page.get_size())) for page in self.pages}

    def grey(self, page=0, scale=2):
        return self.pages[page].render(scale, grayscale=True).to_pil().convert("L")

    def letters(self):
        """The page's size and the box of every character."""
        for page in self.pages:
            text = page.get_textpage()
            for at in range(text.count_chars()):
                if text.get_text_range(at, 1).strip():
                    yield page.get_size(), text.get_charbox(at)

    def keeps_its_margins(self):
        return all(
            min(left, bottom, width - right, height - top) >= 30
            for (width, height), (left, bottom, right, top) in self.letters()
        )


def fetch(api, path, **params):
    response = api.request("GET", path, params=params)
    assert response.is_success, f"{path}: {response.status_code} {response.text}"
    return response


def printout(api, path, **params):
    response = fetch(api, path, **params)
    assert response.headers["Content-Type"] == "application/pdf"
    return Printout(response.content)
