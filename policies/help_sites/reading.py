"""Reads a site a few pages at a time, so that other slow work gets its turn and a restart loses nothing."""

import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from protego import Protego

from infra import http
from policies.help_sites import actions
from policies.help_sites.addresses import is_within, origin_of, resolve, root_of
from policies.help_sites.fetching import SiteError, Visit, download, judge, open_start, read_robots
from policies.help_sites.models import HelpSite, Page
from policies.models import Language

Outcome = Page.Outcome

ROBOT_NAME = "Supportbot"
MOST_PAGES = 5000
MOST_SITEMAPS = 50
PAGES_A_STEP, AT_ONCE = 20, 4
MOST_ATTEMPTS = 3
LONGEST_DELAY = 30
LEASE = timedelta(minutes=5)


def read_next_pages(site_id: int) -> bool:
    """True if there is more to read."""
    sites, now = HelpSite.objects.filter(pk=site_id), timezone.now()
    is_free = Q(leased_until=None) | Q(leased_until__lt=now)
    if not sites.filter(is_free, is_reading=True).update(leased_until=now + LEASE):
        return False
    # Staff may delete the site meanwhile.
    with suppress(HelpSite.DoesNotExist, IntegrityError):
        site = sites.get()
        with translation.override(site.staff_language):
            try:
                _step(site)
            except SiteError as error:
                sites.update(is_reading=False, read_at=timezone.now(), problem=str(error))
    sites.update(leased_until=None)
    return sites.filter(is_reading=True).exists()


def _step(site: HelpSite) -> None:
    count = max(1, int(PAGES_A_STEP / 2 / site.delay_seconds)) if site.delay_seconds else PAGES_A_STEP
    waiting = site.pages.filter(outcome=Outcome.WAITING).order_by("attempts", "-is_sitemap", "pk")
    if not site.root:
        _begin(site)
    elif pages := list(waiting[: min(count, PAGES_A_STEP)]):
        _read(site, pages)
    else:
        is_cut_short = site.pages.filter(is_sitemap=False).count() >= MOST_PAGES
        too_many = _("Only the first %(count)d addresses were read. Give the address of a smaller section.")
        actions.finish_reading(site, too_many % {"count": MOST_PAGES} if is_cut_short else "")


def _begin(site: HelpSite) -> None:
    typed = resolve(site.url)
    _check_allowed(robots := read_robots(typed), typed)
    if origin_of(start := open_start(typed)) != origin_of(typed):
        robots = read_robots(start)
    rules = _check_allowed(robots, start)
    site.root, site.robots = root_of(typed, start), robots
    site.delay_seconds = min(rules.crawl_delay(ROBOT_NAME) or 0, LONGEST_DELAY)
    site.languages = list(Language.objects.values_list("key", flat=True))
    sitemaps = [*map(resolve, rules.sitemaps), f"{origin_of(start)}/sitemap.xml", f"{site.root}/sitemap.xml"]
    with transaction.atomic():
        _save(site, "root", "robots", "delay_seconds", "languages")
        # Pages that had text are asked for again, which is how one that is gone is noticed.
        site.pages.filter(blocks=[]).delete()
        site.pages.exclude(url__startswith=site.root).delete()
        site.pages.update(outcome=Outcome.WAITING, attempts=0)
        _add(site, [start], sitemaps)
    # Read alone, since its language is taken for one of the site's own.
    _read(site, [site.pages.get(url=start)], is_start=True)


def _check_allowed(robots: str, url: str) -> Protego:
    if not (rules := Protego.parse(robots)).can_fetch(url, ROBOT_NAME):
        raise SiteError(_("The site's robots.txt does not let Supportbot read this address."))
    return rules


def _read(site: HelpSite, pages: list[Page], *, is_start: bool = False) -> None:
    rules = Protego.parse(site.robots)
    allowed = [page for page in pages if rules.can_fetch(page.url, ROBOT_NAME)]

    def fetch(page: Page) -> http.Answer | None:
        time.sleep(site.delay_seconds)
        with suppress(http.HttpError):
            return download(page.url)
        return None

    with ThreadPoolExecutor(1 if site.delay_seconds else AT_ONCE) as pool:
        answers = zip(allowed, pool.map(fetch, allowed), strict=True)
        visits = {page: judge(page, answer, site.root) for page, answer in answers}
    if is_start:
        site.languages += [visit.parsed.language for visit in visits.values()]
    if any(visit.asks_to_slow_down for visit in visits.values()):
        site.delay_seconds = min(max(site.delay_seconds * 2, 1), LONGEST_DELAY)
    with transaction.atomic():
        _save(site, "languages", "delay_seconds")
        for page in pages:
            _record(site, page, visits.get(page, Visit(Outcome.CLOSED)))
        followed = [visit.parsed for page, visit in visits.items() if page.outcome != Outcome.FOREIGN]
        _add(
            site,
            [url for it in followed for url in it.links],
            [url for it in followed for url in it.sitemaps],
        )


def _record(site: HelpSite, page: Page, visit: Visit) -> None:
    page.outcome, page.attempts, parsed = visit.outcome, page.attempts + 1, visit.parsed
    if page.outcome == Outcome.READ and parsed.language not in ("", *site.languages):
        page.outcome = Outcome.FOREIGN
    if page.outcome != Outcome.FAILED:
        page.title, page.language = parsed.title, parsed.language if len(parsed.language) == 2 else ""
        page.blocks = list(parsed.blocks) if page.outcome == Outcome.READ else []
    elif page.attempts < MOST_ATTEMPTS:
        page.outcome = Outcome.WAITING
    page.save()


def _add(site: HelpSite, pages: Iterable[str], sitemaps: Iterable[str]) -> None:
    known = dict(site.pages.values_list("url", "is_sitemap"))
    own_sitemaps = (url for url in sitemaps if is_within(url, origin_of(site.root)))
    for urls, is_sitemap, most in ((pages, False, MOST_PAGES), (own_sitemaps, True, MOST_SITEMAPS)):
        room = max(0, most - list(known.values()).count(is_sitemap))
        new = [url for url in dict.fromkeys(urls) if url not in known][:room]
        Page.objects.bulk_create(
            [Page(site=site, url=url, is_sitemap=is_sitemap) for url in new], ignore_conflicts=True
        )


def _save(site: HelpSite, *fields: str) -> None:
    HelpSite.objects.filter(pk=site.pk).update(**{name: getattr(site, name) for name in fields})
