from playwright.sync_api import expect


def test_a_teacher_finds_the_reference_and_tries_a_call_without_any_outside_asset(
    server, dashboard, teacher
):
    teacher.post("classes/", name="Reference class")
    page, fetched = dashboard("/teacher/account", size=(1280, 900)), []
    page.context.on("request", lambda request: fetched.append(request.url))
    with page.expect_popup() as opened:
        page.get_by_role("link", name="API reference").click()
    page = opened.value
    expect(page.get_by_role("heading", name="Treeroom")).to_be_visible()

    call = page.locator("#operations-Classes-list_classes")
    call.get_by_text("The teacher's classes").click()
    call.get_by_role("button", name="Try it out").click()
    call.get_by_role("button", name="Execute").click()
    expect(call).to_contain_text("Reference class")

    socket = page.locator("#operations-Sockets-watch_group")
    socket.get_by_text("A group's board, live").click()
    expect(socket.get_by_role("row", name="restore")).to_contain_text("id, revision, to")
    expect(socket.get_by_text('"threshold"').first).to_be_visible()
    assert all(url.startswith(server.url) for url in fetched)
