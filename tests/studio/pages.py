"""Reading what the studio shows and hands over."""

import io

import pypdfium2
import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=90_000)


def cloth(page):
    return page.frame_locator("#stage .cloth.shown iframe").locator("body")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).press("Enter")
    return download.value


def text_of(download):
    return words_in(download.path().read_bytes())


def words_in(pdf):
    pages = pypdfium2.PdfDocument(io.BytesIO(pdf))
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pages)
