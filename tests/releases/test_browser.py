from playwright.sync_api import expect

from tests.releases.support import NEW_POLICY, edit_policy, live_policy, url


def test_publishing_runs_in_a_worker_and_the_page_follows_it(
    transactional_db, few_scenarios, worker, live_server, browser, admin_client
):
    edit_policy()
    context = browser.new_context()
    cookies = admin_client.cookies.items()
    context.add_cookies(
        [{"name": name, "value": cookie.value, "url": live_server.url} for name, cookie in cookies]
    )
    page = context.new_page()
    page.goto(live_server.url + url("release_publish"))
    page.get_by_label("What changed, and why").fill("Longer returns")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Customers get the new rules")).to_be_visible(timeout=30_000)
    assert live_policy() == NEW_POLICY
