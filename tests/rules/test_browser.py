from routing.rulebook.draft import read_draft
from tests.rules.support import url_of


def test_a_case_is_added_with_ticks_and_a_clicked_slot(site, new_page, admin_client, draft):
    page = new_page(admin_client)
    cases = draft.condition_tables["returns"].rows
    page.goto(site + url_of("condition_tables", "returns"))

    page.get_by_text("Add another case").click()
    new = f"rows-{len(cases)}"
    page.locator(f"[name={new}-when_days]").first.fill("400")
    page.locator(f"[name={new}-when_opened]").first.check()
    box = page.locator(f"[name={new}-wording_ru]")
    box.fill("Спасибо от")
    wording = page.locator(".rules-texts", has=box)
    wording.get_by_text("Slots that you can use here").click()
    wording.get_by_role("button", name="BUSINESS_NAME").click()
    with page.expect_navigation():
        page.locator("[name=_save]").click()

    *kept, added = read_draft().condition_tables["returns"].rows
    assert tuple(kept) == cases
    assert added.when == {"days": "400-", "opened": draft.questions["opened"].options[0].key}
    assert added.wording == {"ru": "Спасибо от {{BUSINESS_NAME}}"}
