"""Notes come in from a folder, and go out as a vault."""

from playwright.sync_api import expect

from tests.browser.visitors import link_of
from tests.server.vault.samples import png, unzipped, written

NOTES = {
    "NPCs/Zoë.md": "Keeps [[The Mill]]. ![[face.png]]\n\n%%Cannot swim.%%",
    "The Mill.md": "It grinds by night.",
    "face.png": png("teal"),
    "song.mp3": b"ID3",
    ".obsidian/app.json": "{}",
}


def choose(gm, button, files):
    with gm.page.expect_file_chooser() as chooser:
        gm.press(button)
    chooser.value.set_files(files)


def download(gm, answers):
    gm.press("Import and download", "Download as a vault")
    with gm.page.expect_download() as download:
        gm.answer("Download", answers)
    files = unzipped(download.value.path().read_bytes())
    return "\n".join(text.decode() for name, text in files.items() if name.endswith(".md"))


def test_a_gm_imports_a_folder_after_a_bad_zip_and_downloads_both_editions(server, visitor, tmp_path):
    gm = visitor().sit(link_of(server.campaign()))
    gm.press("Pages", "Import notes")
    choose(gm, "Choose a zip", {"name": "notes.zip", "mimeType": "application/zip", "buffer": b"not a zip"})
    expect(gm.dialog.get_by_role("alert")).to_contain_text("zip")
    gm.expects_errors("400")

    choose(gm, "Choose a folder", written(tmp_path / "Campaign", NOTES))
    expect(gm.dialog).to_contain_text("Added 2 hidden pages")
    for told in ("1 picture", "song.mp3", ".obsidian"):
        expect(gm.dialog).to_contain_text(told)
    gm.press("Done")
    expect(gm.button("Zoë NPC")).to_be_visible()

    assert "Zoë" not in download(gm, {})
    assert "Cannot swim." in download(gm, {"Add hidden pages": True})
