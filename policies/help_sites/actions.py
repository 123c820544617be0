"""Changes to a help site and to the articles that come from it."""

from itertools import chain

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from policies.help_sites.findings import findings_of
from policies.help_sites.models import Finding, HelpSite
from policies.knowledge.actions import delete_articles, index_later
from policies.knowledge.documents.blocks import LONGEST_TITLE
from policies.knowledge.models import Article
from policies.knowledge.titles import longer_titles

State = Finding.State

CHUNK_ROWS = 500


def finish_reading(site: HelpSite, problem: str) -> None:
    found = {finding.key: finding for finding in findings_of(site)}
    if not found:
        problem = _(
            "No text was found. Pages that are drawn by JavaScript cannot be read: import an export instead."
        )
    with transaction.atomic():
        earlier = {finding.key: finding for finding in site.findings.all()}
        gone = [finding.pk for key, finding in earlier.items() if key not in found]
        for start in range(0, len(gone), CHUNK_ROWS):
            _withdraw(Finding.objects.filter(pk__in=gone[start : start + CHUNK_ROWS]))
        Finding.objects.bulk_create(
            [finding for key, finding in found.items() if key not in earlier], CHUNK_ROWS
        )
        for key in found.keys() & earlier.keys():
            _update(earlier[key], found[key])
        HelpSite.objects.filter(pk=site.pk).update(is_reading=False, read_at=timezone.now(), problem=problem)
        if not site.needs_approval:
            approve(None, site, site.findings.filter(state=State.WAITING))


@transaction.atomic
def approve(user: Actor, site: HelpSite, findings: QuerySet[Finding]) -> None:
    """An article of staff's own is never overwritten, unless it has this page's title and link."""
    if not (approved := list(findings.select_related("article").order_by("pk"))):
        return
    stored = Article.objects.values_list("title", "language", "pk", "url", "finding")
    taken = {(title, language): pk for title, language, pk, _url, _finding in stored}
    unowned = {(title, language, url): pk for title, language, pk, url, finding in stored if not finding}
    for finding in approved:
        same = unowned.pop((finding.title, finding.language, finding.url), None)
        article = finding.article or (Article.objects.get(pk=same) if same else Article())
        titles = chain([finding.title], longer_titles(finding.title, finding.part_of))
        article.title = next(
            it for it in titles if taken.get((it, finding.language), article.pk) == article.pk
        )
        article.body, article.language, article.url = finding.body, finding.language, finding.url
        article.part_of = finding.part_of[:LONGEST_TITLE]
        article.is_indexed = article.is_demo = False
        article.save()
        taken[article.title, article.language] = article.pk
        Finding.objects.filter(pk=finding.pk).update(article=article, state=State.APPROVED)
    audit(user, site, _("Approved articles: %(count)d.") % {"count": len(approved)})
    index_later()


@transaction.atomic
def decline(user: Actor, site: HelpSite, findings: QuerySet[Finding]) -> None:
    """Declining a change keeps the text that was approved before. An article in use is withdrawn."""
    in_use = list(findings.filter(state=State.APPROVED).values_list("article", flat=True))
    if count := findings.update(state=State.DECLINED):
        delete_articles(Article.objects.filter(pk__in=in_use))
        audit(user, site, _("Left out articles: %(count)d.") % {"count": count})


@transaction.atomic
def delete_site(site: HelpSite) -> None:
    _withdraw(site.findings.all())
    site.delete()


def _update(saved: Finding, found: Finding) -> None:
    if (saved.title, saved.body, saved.language) != (found.title, found.body, found.language):
        # What staff left out or deleted stays out.
        is_unwanted = saved.state != State.WAITING and not saved.article_id
        found.state = State.DECLINED if is_unwanted else State.WAITING
    elif saved.url != found.url:
        found.state = saved.state
        Article.objects.filter(finding=saved, url=saved.url).update(url=found.url)
    else:
        return
    found.pk, found.article_id = saved.pk, saved.article_id
    found.save()


def _withdraw(findings: QuerySet[Finding]) -> None:
    delete_articles(Article.objects.filter(finding__in=findings))
    findings.delete()
