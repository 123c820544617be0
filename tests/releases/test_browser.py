from playwright.sync_api import expect

from tests.releases.support import NEW_POLICY, edit_policy, live_policy, url


def test_publishing_runs_in_a_worker_and_the_page_follows_it(few_scenarios, served, new_page, admin_client):
    edit_policy()
    page = new_page(admin_client)
    page.goto(served + url("release_publish"))
    page.get_by_label("What changed, and why").fill("Longer returns")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Customers get the new rules")).to_be_visible(timeout=600_000)
    assert live_policy() == NEW_POLICY
