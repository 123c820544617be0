"""A help site on loopback is read, approved and kept in step."""

from datetime import timedelta

import pytest
from django.utils import timezone

from policies.help_sites import actions, reading, tasks
from policies.help_sites.models import HelpSite
from policies.knowledge.actions import save_article
from policies.knowledge.models import Article
from policies.tables.jobs import importer_for
from policies.tables.read import Row

FEES = "A locker costs one coin, which you get back."


def page(title, body, head=""):
    return f"<html lang=en><head>{head}</head><nav>Menu</nav><h1>{title}</h1>{body}<p>Was this helpful?</p>"


@pytest.fixture
def pages(shop_api):
    """By path: a page's text, a status, or (status, location)."""
    links = [
        "fees",
        "hours#top",
        "/shop",
        "private/pay",
        "hidden",
        "gone",
        "moved",
        "fees-copy?utm_id=1",
        "a.png",
    ]
    served = {
        "/robots.txt": "User-agent: *\nDisallow: /help/private/",
        "/sitemap.xml": f"<urlset><url><loc>{shop_api.url}/help/unlinked</loc></url></urlset>",
        "/help": (301, "/help/"),
        "/help/": page("Help", "".join(f'<p><a href="{link}">A link</a></p>' for link in links)),
        "/help/fees": page("Lockers", f"<p>{FEES}</p>"),
        "/help/fees-copy": page("Lockers", f"<p>{FEES}</p>"),
        "/help/hours": page("FAQ", "<h2 id=a>Open late?</h2>Until ten.<h2 id=b>Open early?</h2>From six."),
        "/help/unlinked": page("Towels", "<p>Towels are lent at the front desk.</p>"),
        "/help/hidden": page("Old fees", f"<p>{FEES}!</p>", '<meta name="robots" content="noindex">'),
        "/help/moved": (302, "/shop"),
    }

    def answer(request):
        found = served.get(request.path, 404)
        status, location = (
            found if isinstance(found, tuple) else (200 if isinstance(found, str) else found, "")
        )
        request.send_response(status)
        request.send_header(
            "Location" if location else "Content-Type", location or "text/html; charset=cp1251"
        )
        request.end_headers()
        request.wfile.write(found.encode("cp1251") if status == 200 else b"")

    shop_api.answer = answer
    return served


def read(site):
    tasks.start_reading(site)
    while reading.read_next_pages(site.pk):
        pass
    site.refresh_from_db()


@pytest.fixture
def help_site(admin_client, pages, shop_api):
    added = {"url": f"{shop_api.url}/help", "every_days": 1, "needs_approval": "on"}
    address = admin_client.post("/admin/help_sites/helpsite/add/", added).url
    site = HelpSite.objects.get()
    site.show = lambda: admin_client.get(address)
    site.press = lambda button, **more: admin_client.post(
        address, {button: "", "version": site.show().context["version"], **more}
    )
    read(site)
    return site


def articles():
    return dict(Article.objects.values_list("title", "body"))


def test_what_was_found_is_shown_and_becomes_articles_only_when_approved(help_site, shop_api):
    assert (FEES in help_site.show().text, articles()) == (True, {})
    help_site.press("approve_all")
    assert articles() == {
        "Lockers": FEES,
        "Open late?": "Until ten.",
        "Open early?": "From six.",
        "Towels": "Towels are lent at the front desk.",
    }
    assert Article.objects.get(title="Open early?").url == f"{shop_api.url}/help/hours#b"
    assert not {"/shop", "/help/private/pay", "/help/a.png"} & {request.path for request in shop_api.requests}


def test_changed_text_waits_a_gone_page_is_withdrawn_and_a_failing_one_is_kept(help_site, pages):
    help_site.press("approve_all")
    pages["/help/fees"] = pages["/help/fees-copy"] = page(
        "Lockers", "<p>Шкафчик теперь стоит две монеты, увы.</p>"
    )
    pages.update({"/help/unlinked": 404, "/help/hours": 503})
    read(help_site)
    assert articles() == {"Lockers": FEES, "Open late?": "Until ten.", "Open early?": "From six."}
    assert help_site.show().context["rows"][0][1] == [
        ("-", FEES),
        ("+", "Шкафчик теперь стоит две монеты, увы."),
    ]
    help_site.press("approve_all")
    assert articles()["Lockers"].startswith("Шкафчик")


def test_a_site_that_is_down_withdraws_nothing(help_site, pages):
    help_site.press("approve_all")
    pages.clear()
    read(help_site)
    assert (len(articles()), help_site.problem) == (4, "The server answered with status 404.")


def test_text_that_changed_after_it_was_shown_is_not_approved(help_site):
    seen = help_site.show().context["version"]
    read(help_site)
    help_site.press("approve_all", version=seen)
    assert articles() == {}


def test_with_approval_off_changes_apply_but_what_was_left_out_stays_out(help_site, pages):
    help_site.press("decline", finding=help_site.findings.get(title="Lockers").pk)
    HelpSite.objects.update(needs_approval=False)
    pages["/help/fees"] = pages["/help/fees-copy"] = page("Lockers", f"<p>{FEES} Really.</p>")
    read(help_site)
    assert sorted(articles()) == ["Open early?", "Open late?", "Towels"]


def test_staffs_articles_and_the_sites_never_overwrite_or_remove_each_other(help_site):
    save_article(Article(title="Lockers", body="Ours.", language="en"))
    help_site.press("approve_all")
    assert (articles()["Lockers"], articles()["Lockers (2)"]) == ("Ours.", FEES)
    importer = importer_for("articles")
    kept = [Row("1", {"title": "Lockers", "body": "Ours."})]
    assert importer.plan(kept, remove_up_to=importer.newest_id()).removed == 0
    actions.delete_site(help_site)
    assert articles() == {"Lockers": "Ours."}


def test_a_site_is_read_again_when_its_day_comes(help_site):
    tasks.keep_sites_in_step()
    assert not HelpSite.objects.get().is_reading
    HelpSite.objects.update(read_at=timezone.now() - timedelta(days=1))
    tasks.keep_sites_in_step()
    assert HelpSite.objects.get().is_reading


def test_reading_stops_at_the_limit_and_says_so(help_site, monkeypatch):
    monkeypatch.setattr(reading, "MOST_PAGES", 2)
    help_site.pages.all().delete()
    read(help_site)
    assert (help_site.pages.filter(is_sitemap=False).count(), "first 2" in help_site.problem) == (2, True)


@pytest.mark.parametrize("cause", ["private network", "robots.txt"])
def test_a_site_that_may_not_be_read_is_not(db, pages, shop_api, settings, cause):
    settings.ALLOW_PRIVATE_ADDRESSES = cause != "private network"
    pages["/robots.txt"] = "User-agent: Supportbot\nDisallow: /"
    read(site := HelpSite.objects.create(url=f"{shop_api.url}/help/"))
    assert cause in site.problem
    assert {request.path for request in shop_api.requests} <= {"/robots.txt"}
